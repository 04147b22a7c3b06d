#pragma once

#include "core/engine/casting.h"

namespace dramaturg {

/// Turns a plan that has passed its tests into an event, with all that follows from it, or starts its behaviour.
/// A plan that waited must have
/// left the Planlist; any other gets its id here.
void perform(Engine& engine, const Plan& plan, Casting& casting);

/// Does what was still to follow from the event that was going on when a game was saved.
void finish_event(Engine& engine, const Pause& pause);

/// Lets schemes take in what has become of their steps, and performs each verb whose behaviour has succeeded.
void settle(Engine& engine);
inline bool is_unsettled(const Engine& engine) { return !engine.stirred.empty() || !engine.fulfilled.empty(); }

/// Carries out what `perform` statements have asked for, depth first. One that fails a test is dropped.
void perform_at_once(Engine& engine);

} // namespace dramaturg
