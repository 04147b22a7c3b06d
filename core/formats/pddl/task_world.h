#pragma once

#include "core/formats/pddl/task.h"

namespace dramaturg::pddl {

/// A world in which one actor can perform the task's actions on its objects. Refuses one that is past a limit.
Json make_world(const Task& task);

} // namespace dramaturg::pddl
