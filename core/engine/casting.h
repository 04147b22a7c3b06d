#pragma once

#include "core/engine/engine.h"

#include <absl/functional/function_ref.h>

namespace dramaturg {

/// Fills the open sockets so that the audience and every `requires` hold; with none open it only tests those. If that
/// cannot be done, the verdict is that of the attempt that came nearest, and if the engine explains, so is the cast.
Verdict cast_and_test(Engine& engine, VerbId verb, Casting& casting);
/// The same, for whoever knows the order for those sockets.
Verdict cast_in_order(Engine& engine, VerbId verb, Casting& casting, const CastingOrder& order);

/// The same, but it goes on through every such casting until `take` returns true. If there are any, the verdict means
/// nothing. `in_any_order` is for a verb that allows it, with every socket open, and leaves out what is out of place.
Verdict cast_every_way(Engine& engine, VerbId verb, Casting& casting, absl::FunctionRef<bool(const Casting&)> take,
                       bool in_any_order = false);

/// Call it before anything has changed since the cast was tested.
void note_causes(Engine& engine, VerbId id, Casting& casting);

/// What a verb's `at` gives. It must have one.
ThingId stage_wanted(Engine& engine, VerbId verb, std::span<const Value> cast);

} // namespace dramaturg
