#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Carries out what a game has called for since the last minute.
void take_calls_before_minute(Engine& engine);

/// Makes the engine ready for minute `now`, and runs what comes before anybody acts: a game's calls, the opening if
/// that is minute 0, the what-ifs, and the start of a phase.
void begin_minute(Engine& engine);

/// Plays minute `now` to its end, from its start or from the state's pause. It leaves the clock alone.
void play_minute(Engine& engine);

/// Who takes a turn in this minute.
Things turn_order(Engine& engine);

} // namespace dramaturg
