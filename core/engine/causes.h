#pragma once

#include "core/engine/casting.h"

namespace dramaturg {

/// A plan's own causes with those that its casting found, in their order and with no page twice.
Causes gather_causes(const Engine& engine, const Plan& plan, const Casting& casting);

} // namespace dramaturg
