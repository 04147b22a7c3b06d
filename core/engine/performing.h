#pragma once

#include "core/engine/casting.h"

namespace dramaturg {

/// Turns a plan that has passed its tests into an event, with all that follows from it. A plan that waited must have
/// left the Planlist; any other gets its id here.
void perform(Engine& engine, const Plan& plan, Casting& casting);

/// Carries out what `perform` statements have asked for, depth first. One that fails a test is dropped.
void perform_at_once(Engine& engine);

} // namespace dramaturg
