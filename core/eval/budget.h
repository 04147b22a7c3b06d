#pragma once

#include "core/eval/limits.h"
#include "core/world/world.h"

#include <functional>
#include <utility>

namespace dramaturg {

/// Unwinds a minute that cannot be finished. `Story` catches it, so it never reaches a caller.
struct Halt {
    Stop stop;
};

/// Where a story's script steps have gone: to each script, and then to the casting of each verb or scheme.
struct StepAccounts {
    struct Account {
        /// Without those of what it has called on that has an account of its own.
        std::uint64_t steps = 0;
        std::uint64_t times = 0;
    };

    explicit StepAccounts(const World& world) : scripts(world.scripts.size()), verbs(world.verbs.size()) {}

    std::vector<Account> scripts;
    std::vector<Account> verbs;
};

/// Counts script steps, and throws `Halt` at a limit or when the run is cancelled.
class Budget {
public:
    /// One evaluation or casting. One that is begun inside another is part of it.
    class Task {
    public:
        Task(Budget& budget, ScriptId script, VerbId verb) : budget_(budget) {
            if (budget.depth_++ == 0) {
                budget.script_ = script;
                budget.verb_ = verb;
                budget.task_start_ = budget.used_;
            }
            if (budget.accounts_ != nullptr) [[unlikely]] {
                budget.open_account(script, verb);
            }
        }
        Task(const Task&) = delete;
        Task& operator=(const Task&) = delete;
        ~Task() {
            --budget_.depth_;
            if (budget_.accounts_ != nullptr) [[unlikely]] {
                budget_.close_account();
            }
        }

    private:
        Budget& budget_;
    };

    Budget(const World& world, const Limits& limits) : world_(&world), limits_(limits) {}

    [[nodiscard]] const Limits& limits() const { return limits_; }
    /// One with the same limits and the same way to be cancelled, of which nothing is spent.
    [[nodiscard]] Budget afresh() const {
        Budget fresh(*world_, limits_);
        fresh.cancel_when(cancelled_);
        return fresh;
    }
    /// Asked now and then, on the running thread.
    /// Returns the one that it replaces.
    std::function<bool()> cancel_when(std::function<bool()> cancelled) {
        return std::exchange(cancelled_, std::move(cancelled));
    }
    /// Call it between tasks. The accounts must be of this world, and outlast it or the next call.
    void keep_accounts(StepAccounts* accounts) { accounts_ = accounts; }
    void start_minute() { used_ = next_check_ = task_start_ = 0; }

    /// For a step that cannot repeat without a `spend`, which then looks at the limits.
    void count_step() { ++used_; }

    void spend(std::uint64_t steps) {
        used_ += steps;
        if (used_ > next_check_) {
            check();
        }
    }

    /// Stops the run, blaming the script or verb of the current task. `excess` reads on from "it stopped because".
    [[noreturn]] void halt(std::string_view limit, std::string_view excess) const;
    [[noreturn]] void halt(std::string_view limit, std::string_view excess, VerbId verb) const;

private:
    void check();
    void open_account(ScriptId script, VerbId verb);
    void close_account();

    const World* world_;
    Limits limits_;
    std::function<bool()> cancelled_;
    std::uint64_t used_ = 0;
    std::uint64_t next_check_ = 0;
    std::uint64_t task_start_ = 0;
    int depth_ = 0;
    ScriptId script_;
    VerbId verb_;
    StepAccounts* accounts_ = nullptr;
    /// Those of the tasks that are open, and how many steps have been entered.
    std::vector<StepAccounts::Account*> open_accounts_;
    std::uint64_t entered_ = 0;
};

} // namespace dramaturg
