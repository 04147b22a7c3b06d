#pragma once

#include "core/planner/task.h"

#include <queue>

// Each search gives nothing only when it has proven that there is no plan.
namespace dramaturg {

/// The least comes first.
template <class Entry> using Queue = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

/// Goes where the goal seems nearest, and then drops each action that the plan can do without.
std::optional<Course> search_quickly(const Task& task, Effort& effort);

/// A*: no plan costs less.
std::optional<Course> search_optimally(const Task& task, Effort& effort);

Cost cost_of(const Task& task, const Course& course);

} // namespace dramaturg
