#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// A plan's sockets as they are filled, and what its `requires` read.
struct Casting {
    Cast cast;
    /// The last event to change each fact that was read, in no order and perhaps repeated.
    Few<Page> enablers;
    /// Whether `note_causes` has yet to add to them. Noting is slow, and most casts that are tested are not performed.
    bool owes_causes = false;
    /// The same as `enablers`, for the source of each event that was found in somebody's knowledge.
    Few<Page> sources = {};
    /// Whether, of the subject's group, only idle members are cast. An actor's socket without a `from` takes no others.
    bool is_pastime = false;
    /// Whether it is for a step of a behaviour, whose cast is held already.
    bool is_mimed = false;
};

/// Takes the verb's `subject_tests`, as casting with every socket open would first. Most urges end here, at a fraction
/// of the cost. If a script fails it leaves the matter to the casting. It draws no luck.
Verdict screen(Engine& engine, VerbId id, ThingId subject);
/// Stands for the casting of a verb that `screen` has refused, whose draw the later ones count.
void pass_over(Engine& engine, VerbId id, ThingId subject);

/// Fills the open sockets so that the audience and every `requires` hold; with none open it only tests those. If that
/// cannot be done, the verdict is that of the attempt that came nearest, and if the engine explains, so is the cast.
Verdict cast_and_test(Engine& engine, VerbId verb, Casting& casting);

/// The same, but it goes on through every such casting until `take` returns true. If there are any, the verdict means
/// nothing.
Verdict cast_every_way(Engine& engine, VerbId verb, Casting& casting, const std::function<bool(Casting)>& take);

/// Call it before anything has changed since the cast was tested.
void note_causes(Engine& engine, VerbId id, Casting& casting);

/// Refuses a cast that has performed the verb within its cooldown.
Verdict test_cooldown(Engine& engine, VerbId verb, std::span<const Value> cast);

} // namespace dramaturg
