#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Before a minute begins: if the world has aims, and it is time to look again, chooses the luck from here on and adds
/// that to the direction. docs/directing.md says how.
void direct(Engine& engine);

} // namespace dramaturg
