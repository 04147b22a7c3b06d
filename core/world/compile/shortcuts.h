#pragma once

#include "core/world/world.h"

namespace dramaturg {

/// Gives a shortcut to each largest part of a script that can have one and is long enough to gain by it.
void add_shortcuts(World& world);

} // namespace dramaturg
