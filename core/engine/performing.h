#pragma once

#include "core/engine/casting.h"

namespace dramaturg {

/// Turns a plan that has passed its tests into an event, with all that follows from it, or starts its behaviour.
/// A plan that waited must have
/// left the Planlist; any other gets its id here.
void perform(Engine& engine, const Plan& plan, Casting& casting);

/// Lets schemes take in what has become of their steps, and performs each verb whose behaviour has succeeded.
void settle(Engine& engine);

/// Carries out what `perform` statements have asked for, depth first. One that fails a test is dropped.
void perform_at_once(Engine& engine);

} // namespace dramaturg
