#pragma once

#include "core/eval/budget.h"
#include "core/state/facts.h"

#include <absl/functional/function_ref.h>

namespace dramaturg {

/// Tells whether an exit's `when` holds.
using ExitTest = absl::FunctionRef<bool(const Exit&)>;

/// Whether an exit leads to an open stage, is passable, and meets its condition.
bool can_take(const World& world, const Facts& facts, ThingId stage, const Exit& exit, const ExitTest& test);

/// The exits of the quickest way to another stage; none if it cannot be reached. The earlier first exit wins a tie.
Few<const Exit*> quickest_way(const World& world, const Facts& facts, Budget& budget, ThingId start, ThingId goal,
                              const ExitTest& test);

} // namespace dramaturg
