#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Enters in the Historybook the one instance that a change has given or taken away.
void note_status(Engine& engine, const Change& change, StatusNote::What taken = StatusNote::What::removed);

/// Ends the statuses that wait for an actor's turn. One given during the turn itself, which began when the Historybook
/// had `notes` of statuses, waits for the next.
void end_statuses_of_turn(Engine& engine, ThingId actor, ThingId stage, std::uint32_t notes);

/// Ends the statuses whose last minute this is.
void end_statuses_of_minute(Engine& engine);

} // namespace dramaturg
