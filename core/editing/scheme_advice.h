#pragma once

#include "core/world/diagnostic.h"
#include "core/world/world.h"

namespace dramaturg {

/// Warns of schemes that start themselves without end, and of waits that can never end.
void advise_on_schemes(const World& world, std::vector<Diagnostic>& problems);

} // namespace dramaturg
