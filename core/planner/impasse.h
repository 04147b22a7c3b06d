#pragma once

#include "core/planner/grounding.h"

namespace dramaturg {

struct Impasse {
    std::string text;
    Pointer pointer;
};

/// For a task that has no plan: the first milestone that is proven out of reach, and what it lacks.
Impasse find_impasse(const World& world, const Grounded& grounded, Effort& effort);

} // namespace dramaturg
