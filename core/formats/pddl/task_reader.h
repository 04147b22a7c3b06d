#pragma once

#include "core/formats/pddl/task.h"

namespace dramaturg::pddl {

/// Reads two “define” forms, whose sections may come in any order. Without a metric every action costs 1.
Task read_task(const Form& domain, const Form& problem);

} // namespace dramaturg::pddl
