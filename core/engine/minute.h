#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Makes the engine ready for minute `now`, and runs what comes before anybody acts: the opening if that is minute 0,
/// the what-ifs, and the start of a phase.
void begin_minute(Engine& engine);

/// Plays minute `now` from start to end, the opening included if it is minute 0. It leaves the clock alone.
void play_minute(Engine& engine);

/// Who takes a turn in this minute.
Things turn_order(Engine& engine);

} // namespace dramaturg
