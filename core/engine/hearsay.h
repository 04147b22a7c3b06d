#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Lets the witnesses of the event in `scope` learn the events that it tells, and its subject those that it reads, and
/// react to them.
void spread_hearsay(Engine& engine, const Scope& scope, std::span<const ThingId> witnesses);

} // namespace dramaturg
