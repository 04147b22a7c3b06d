#pragma once

#include "core/world/world.h"

namespace dramaturg {

/// Gives bytecode to each largest part of a script that can have it and is long enough to gain by it.
void add_bytecode(World& world);

} // namespace dramaturg
