#pragma once

#include "core/planner/planner.h"

namespace dramaturg {

/// Makes steps of a course. Each waits only for those that it must, so
/// events that have nothing to do with one another play side by side. An added one goes with the first beat to need it.
Plotline put_in_order(const Storyboard& board, const Task& task, const Course& course);

} // namespace dramaturg
