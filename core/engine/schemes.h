#pragma once

#include "core/engine/casting.h"

// The life of a scheme, from being queued to its end. scheme_steps.h has what its tree does meanwhile.
namespace dramaturg {

/// How deep schemes may lie in one another, counting the levels of their trees.
inline constexpr std::uint32_t max_scheme_depth = 1000;

/// Gives a scheme its id. An urgent one, or the step of another, is tried at once.
PlanId queue_scheme(Engine& engine, Plan plan);

/// Launches the behaviour of a plan that has passed its tests, and begins its first step.
void start_behaviour(Engine& engine, Plan plan, Casting& casting);

/// Notes that a fulfilled behaviour has succeeded, unless what has happened since interrupts it. Tells which.
bool conclude_behaviour(Engine& engine, const Scheming& behaviour);

/// Interrupts the behaviour that holds an actor, if one does.
void call_away(Engine& engine, ThingId actor);

/// At the end of a minute: each waiting scheme is tried, and each running one takes its next steps.
void advance_schemes(Engine& engine);

/// Records what became of a plan, if it is a scheme's step or a cue. It changes no list of plans.
void end_step(Engine& engine, const Plan& plan, Scheming::Outcome outcome);

/// Lets schemes take in what `end_step` has recorded. They withdraw what they no longer need, and the urgent ones go
/// on.
void settle_schemes(Engine& engine);

/// Ends a scheme that is the step of another, which no longer needs it.
void withdraw_scheme(Engine& engine, PlanId id);

/// The number of the note of a running scheme's launch; 0 for no scheme.
std::uint32_t launch_of(const Engine& engine, PlanId scheme);

} // namespace dramaturg
