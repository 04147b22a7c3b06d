#pragma once

#include "core/planner/task.h"

namespace dramaturg {

/// Splits each action, by the values that it reads, into ones that need only a list of literals and whose effects have
/// no conditions. One that would split into too many is kept whole. A goal that is no such list gets an action.
void flatten(Task& task, Effort& effort);

} // namespace dramaturg
