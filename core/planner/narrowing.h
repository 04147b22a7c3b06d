#pragma once

#include "core/planner/task.h"

namespace dramaturg {

/// The task of reaching `goal`, without what can never hold.
Task without_the_unreachable(const Task& task, Formula goal, Effort& effort);

/// The same, and without what makes no difference to the goal.
Task narrow(const Task& task, Formula goal, Effort& effort);

} // namespace dramaturg
