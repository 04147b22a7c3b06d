#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// The Reaction Cycle for the event in `scope`, among `knowers` in priority order. With a telling in the scope it is
/// a cycle on hearsay.
void react(Engine& engine, Scope scope, std::span<const ThingId> knowers);

/// Lets the witnesses of the event in `scope` learn the events that it tells, and react to them.
void spread_hearsay(Engine& engine, const Scope& scope, std::span<const ThingId> witnesses);

} // namespace dramaturg
