#pragma once

#include "core/eval/budget.h"
#include "core/rehearsal/report.h"

namespace dramaturg {

/// How many of a rehearsal's first runs are profiled.
inline constexpr std::uint64_t runs_profiled = 50;

/// One script, or the casting of one verb, in a profile.
struct Expense {
    Pointer pointer;
    std::uint64_t work = 0;
    /// How often it was run.
    std::uint64_t calls = 0;
    /// Of all the work, from 0 to 1.
    double share = 0;
};

/// Those of one story, without what never ran.
std::vector<Expense> expenses_in(const World& world, const StepAccounts& accounts);

/// The few that took the most, in falling order. Empty if the report has no profile.
std::vector<Expense> costliest(const Report& report);

/// A profile differs from release to release, as the engine finds more that it need not work out.
Report without_profile(Report report);

} // namespace dramaturg
