#pragma once

#include "core/eval/budget.h"
#include "core/rehearsal/report.h"

namespace dramaturg {

/// How many of a rehearsal's first runs are profiled.
inline constexpr std::uint64_t runs_profiled = 50;

/// One script in a profile, or the trying of one verb: its casting, and the tests that are no scripts.
struct Expense {
    Pointer pointer;
    std::uint64_t work = 0;
    /// How often it was run.
    std::uint64_t calls = 0;
    /// Of all the work, from 0 to 1.
    double share = 0;

    [[nodiscard]] bool is_of_verb() const {
        return pointer.depth() == 2 && (pointer.is_within("/verbs") || pointer.is_within("/schemes"));
    }
};

/// Those of one story, without what never ran.
std::vector<Expense> expenses_in(const World& world, const StepAccounts& accounts);

/// The few that took the most, in falling order. Empty if the report has no profile.
std::vector<Expense> costliest(const Report& report);

/// All the work in one of the profiled runs, on average.
std::uint64_t work_of_a_story(const Report& report);

/// A profile differs from release to release, as the engine finds more that it need not work out.
Report without_profile(Report report);

} // namespace dramaturg
