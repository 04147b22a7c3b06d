#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// `pastimes` are the steps of a behaviour that passes the time, and the rest are in `earnest`.
enum class Plans : std::uint8_t { all, urgent, earnest, pastimes };

/// Performs the first of an actor's plans to pass its tests, dropping on the way those that must be. Returns its
/// verb, which is empty if none passes.
VerbId perform_first_eligible(Engine& engine, ThingId actor, Plans which);

/// One actor's turn in the Action Cycle.
void take_turn(Engine& engine, ThingId actor);

} // namespace dramaturg
