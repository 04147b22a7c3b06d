#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// The Reaction Cycle for the event in `scope`, among `knowers` in priority order. With a telling in the scope it is
/// a cycle on hearsay.
void react(Engine& engine, Scope scope, std::span<const ThingId> knowers);

/// The rest of a cycle in which the protagonist was asked how to react, in the role with that hash.
void react_from_pause(Engine& engine, Scope scope, std::span<const ThingId> knowers, std::uint64_t role);

} // namespace dramaturg
