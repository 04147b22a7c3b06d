#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// The Reaction Cycle for the event in `scope`, among `knowers` in priority order. With a telling in the scope it is
/// a cycle on hearsay.
void react(Engine& engine, Scope scope, std::span<const ThingId> knowers);

} // namespace dramaturg
