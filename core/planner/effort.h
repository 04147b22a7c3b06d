#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace dramaturg {

/// Why the planner stopped without an answer. It unwinds to `with_grounded`.
struct GaveUp {
    /// Reads on from "it stopped because"; empty if it was cancelled.
    std::string why;
};

/// Told how many states have been seen, and what share of the limit has been used. It returns false to stop.
using PlanProgress = std::function<bool(std::uint64_t states, double share)>;

/// Counts the planner's states and its work, and throws `GaveUp` at a limit or when it is cancelled.
///
/// Work is counted, not timed, so that a limit falls at the same place on any machine. Each kind is weighted so that
/// a unit takes about a nanosecond.
class Effort {
public:
    struct Amount {
        std::uint64_t states = 0;
        std::uint64_t work = 0;
    };

    Effort(Amount limit, PlanProgress report) : limit_(limit), allowed_(limit), report_(std::move(report)) {}

    [[nodiscard]] std::uint64_t states() const { return used_.states; }
    [[nodiscard]] std::uint64_t work() const { return used_.work; }
    [[nodiscard]] Amount limit() const { return limit_; }

    void count_state();
    /// For one small piece of work that reaches no new state.
    void tick() { spend(work_of_a_tick); }
    void spend(std::uint64_t work) {
        if (used_.work += work; used_.work >= next_look_) {
            look_up();
        }
    }

    /// Lets `work` use so much more at most, and tells whether that was enough. A cancellation goes on unwinding.
    bool within(Amount most, const std::function<void()>& work);

private:
    static constexpr std::uint64_t work_of_a_tick = 250;

    void look_up();

    Amount limit_;
    Amount allowed_;
    Amount used_;
    PlanProgress report_;
    std::uint64_t next_look_ = 0;
};

} // namespace dramaturg
