#pragma once

#include "core/world/world.h"

namespace dramaturg {

/// Sets `is_sure` and `jitters` for the scripts that casting runs, and `casts_in_any_order`.
void find_sure_scripts(World& world);

} // namespace dramaturg
