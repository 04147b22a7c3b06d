#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Plays minute `now` from start to end, the opening included if it is minute 0. It leaves the clock alone.
void play_minute(Engine& engine);

} // namespace dramaturg
