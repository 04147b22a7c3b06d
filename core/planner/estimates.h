#pragma once

#include "core/planner/relaxation.h"

// How much it will cost to reach the goal from a state. Both give `unreachable` only if it cannot be reached at all.
namespace dramaturg {

/// The cost of one plan for the relaxed task, after Hoffmann and Nebel's FF. It is quick, and may be too high.
class RelaxedPlan {
public:
    RelaxedPlan(const Task& task, Effort& effort);

    Cost estimate(std::span<const std::uint32_t> state);
    /// Makes the actions that `fits` accepts seem dearer from now on.
    void discourage(const std::function<bool(std::uint32_t)>& fits, Cost more);
    /// Whether an action is in the plan of the last estimate.
    [[nodiscard]] bool uses(std::uint32_t action) const { return is_used_[action]; }
    /// Whether that plan has to bring a value about.
    [[nodiscard]] bool wants(Atom atom) const { return is_wanted_[relaxation_.condition(atom)]; }

private:
    void explore(std::span<const std::uint32_t> state);

    Effort& effort_;
    Relaxation relaxation_;
    /// For each action. One that is free still counts for a little.
    std::vector<Cost> prices_;
    /// For each way: how many of its needs are still to be met, and what those that are have cost.
    std::vector<std::pair<std::uint32_t, Cost>> fresh_;
    std::vector<std::pair<std::uint32_t, Cost>> waiting_;
    /// For each condition.
    std::vector<Cost> costs_;
    std::vector<std::uint32_t> best_ways_;
    std::vector<bool> is_wanted_;
    /// For each action.
    std::vector<bool> is_used_;
    Frontier frontier_;
};

/// Helmert and Domshlak's landmark cut, which is never too high.
///
/// Each round finds the dearest need of each way, and by those a set of actions of which every plan must use one. The
/// cheapest of them is added to the estimate and taken off all their prices, until the goal is free.
class LandmarkCut {
public:
    LandmarkCut(const Task& task, Effort& effort);

    Cost estimate(std::span<const std::uint32_t> state);

private:
    struct Way {
        std::uint32_t unmet = 0;
        /// Its dearest need, and what that costs.
        std::uint32_t supporter = 0;
        Cost support = 0;
        /// A place among `prices_`.
        std::uint32_t action = 0;
    };

    void offer(std::uint32_t way);
    void explore();
    void explore_again();
    void find_cut();

    Effort& effort_;
    Relaxation relaxation_;
    /// For each action, and last for the ways that are only logic.
    std::vector<Cost> full_prices_;
    std::vector<Cost> prices_;
    std::vector<std::vector<std::uint32_t>> ways_of_action_;
    std::vector<Way> fresh_;
    std::vector<Way> ways_;
    /// For each condition.
    std::vector<std::vector<std::uint32_t>> givers_;
    std::vector<Cost> costs_;
    std::vector<std::uint8_t> in_zone_;

    std::vector<std::uint32_t> given_;
    std::vector<std::uint32_t> open_;
    /// Places among `prices_`.
    std::vector<std::uint32_t> cut_;
    /// Of the present estimate.
    std::uint64_t work_ = 0;
    Frontier frontier_;
};

} // namespace dramaturg
