#include "core/planner/effort.h"

#include <absl/cleanup/cleanup.h>
#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace dramaturg {

void Effort::count_state() {
    if (++used_.states > allowed_.states) {
        throw GaveUp{fmt::format("it has been through {} states, which is the limit", limit_.states)};
    }
    tick();
}

void Effort::look_up() {
    constexpr std::uint64_t work_between_looks = 1'000'000;
    if (used_.work > allowed_.work) {
        throw GaveUp{fmt::format("it has done as much work as its limit allows, in {} states", used_.states)};
    }
    next_look_ = std::min(used_.work + work_between_looks, allowed_.work + 1);
    const auto share = [](std::uint64_t part, std::uint64_t whole) {
        return static_cast<double>(part) / static_cast<double>(std::max({part, whole, std::uint64_t{1}}));
    };
    if (report_ &&
        !report_(used_.states, std::max(share(used_.states, limit_.states), share(used_.work, limit_.work)))) {
        throw GaveUp();
    }
}

bool Effort::within(Amount most, const std::function<void()>& work) {
    const Amount inner{used_.states + most.states, std::min(used_.work + most.work, allowed_.work)};
    const absl::Cleanup restore = [this, outer = std::exchange(allowed_, inner)] { allowed_ = outer; };
    try {
        work();
    } catch (const GaveUp& stop) {
        if (stop.why.empty()) {
            throw;
        }
        return false;
    }
    return true;
}

} // namespace dramaturg
