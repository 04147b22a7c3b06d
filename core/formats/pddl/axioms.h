#pragma once

#include "core/formats/pddl/task.h"

#include <set>

namespace dramaturg::pddl {

/// For a task that has been read. An “:axiom” that only defines a predicate becomes a derivation, unless the task
/// `is_narrative`; the conditions of the others go into their effects. It notes which predicates change, and refuses
/// one that is derived from its own negation.
void settle_axioms(Task& task, bool is_narrative);

/// How often the axioms must be gone through, in their order, for each to see what the others have done.
std::size_t passes_of_axioms(const Task& task);

/// Whether an action changes anything that an axiom reads or sets.
bool concerns_axioms(const Task& task, const Action& action);

/// The predicates that some effects make true or false.
std::set<Index> predicates_set_by(std::span<const Effect> effects);

/// Whether a condition reads one of some predicates, or a derived one, which may.
bool may_read(const Task& task, const Condition& condition, const std::set<Index>& predicates);

} // namespace dramaturg::pddl
