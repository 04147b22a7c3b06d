#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Those that are above 0.
Few<Impulse> weigh_urges(Engine& engine, ThingId actor);

} // namespace dramaturg
