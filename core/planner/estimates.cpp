#include "core/planner/estimates.h"

namespace dramaturg {
namespace {

// The work of one of each.
constexpr std::uint64_t work_of_a_look = 4;
constexpr std::uint64_t work_of_a_condition = 40;

} // namespace

RelaxedPlan::RelaxedPlan(const Task& task, Effort& effort)
    : effort_(effort), relaxation_(task), best_ways_(relaxation_.users.size()) {
    for (const Action& action : task.actions) {
        prices_.push_back(action.cost + cost_unit);
    }
    for (const Relaxation::Way& way : relaxation_.ways) {
        fresh_.emplace_back(way.needs.size(), way.action == Relaxation::nothing ? 0 : prices_[way.action]);
    }
}

void RelaxedPlan::discourage(const std::function<bool(std::uint32_t)>& fits, Cost more) {
    effort_.spend((prices_.size() + fresh_.size()) * work_of_a_look);
    for (std::uint32_t action = 0; action < prices_.size(); ++action) {
        prices_[action] += fits(action) ? more : 0;
    }
    for (std::size_t way = 0; way < fresh_.size(); ++way) {
        const std::uint32_t action = relaxation_.ways[way].action;
        fresh_[way].second = action == Relaxation::nothing ? 0 : prices_[action];
    }
}

/// Finds the cheapest way to each condition, taking a way's cost as the sum of its needs'.
void RelaxedPlan::explore(std::span<const std::uint32_t> state) {
    waiting_ = fresh_;
    costs_.assign(relaxation_.users.size(), unreachable);
    frontier_.clear();
    const auto reach = [&](std::uint32_t condition, Cost cost, std::uint32_t way) {
        if (cost < costs_[condition]) {
            costs_[condition] = cost;
            best_ways_[condition] = way;
            frontier_.push(cost, condition);
        }
    };
    reach(Relaxation::start, 0, Relaxation::nothing);
    for (std::uint32_t variable = 0; variable < state.size(); ++variable) {
        reach(relaxation_.condition(Atom{variable, state[variable]}), 0, Relaxation::nothing);
    }
    std::uint64_t work = fresh_.size() + costs_.size() + (state.size() * work_of_a_look);
    while (!frontier_.empty() && costs_[relaxation_.goal] == unreachable) {
        const auto [cost, condition] = frontier_.pop();
        work += work_of_a_condition + (relaxation_.users[condition].size() * work_of_a_look);
        for (const std::uint32_t way :
             cost > costs_[condition] ? std::span<const std::uint32_t>() : relaxation_.users[condition]) {
            auto& [unmet, sum] = waiting_[way];
            sum = std::min(sum + cost, unreachable - 1);
            for (const std::uint32_t given :
                 --unmet == 0 ? relaxation_.ways[way].gives : std::span<const std::uint32_t>()) {
                reach(given, sum, way);
            }
        }
    }
    effort_.spend(work);
}

Cost RelaxedPlan::estimate(std::span<const std::uint32_t> state) {
    explore(state);
    is_used_.assign(prices_.size(), false);
    is_wanted_.assign(costs_.size(), false);
    if (costs_[relaxation_.goal] == unreachable) {
        return unreachable;
    }
    Cost total = 0;
    for (std::vector<std::uint32_t> open{relaxation_.goal}; !open.empty();) {
        const std::uint32_t condition = open.back();
        const std::uint32_t place = std::exchange(best_ways_[condition], Relaxation::nothing);
        open.pop_back();
        if (place == Relaxation::nothing) {
            continue;
        }
        is_wanted_[condition] = true;
        const Relaxation::Way& way = relaxation_.ways[place];
        open.insert(open.end(), way.needs.begin(), way.needs.end());
        if (way.action != Relaxation::nothing && !is_used_[way.action]) {
            is_used_[way.action] = true;
            total += prices_[way.action];
        }
    }
    return total;
}

LandmarkCut::LandmarkCut(const Task& task, Effort& effort)
    : effort_(effort), relaxation_(task), ways_of_action_(task.actions.size() + 1), givers_(relaxation_.users.size()) {
    std::ranges::transform(task.actions, std::back_inserter(full_prices_), &Action::cost);
    full_prices_.push_back(0);
    for (std::uint32_t place = 0; place < relaxation_.ways.size(); ++place) {
        Relaxation::Way& way = relaxation_.ways[place];
        const auto is_idle = [&](std::uint32_t given) {
            return given != relaxation_.goal && relaxation_.users[given].empty();
        };
        way.gives.erase(std::ranges::remove_if(way.gives, is_idle).begin(), way.gives.end());
        const auto action = std::min(way.action, static_cast<std::uint32_t>(task.actions.size()));
        fresh_.push_back({static_cast<std::uint32_t>(way.needs.size()), Relaxation::nothing, 0, action});
        ways_of_action_[action].push_back(place);
        std::ranges::for_each(way.gives, [&](std::uint32_t given) { givers_[given].push_back(place); });
    }
}

inline void LandmarkCut::offer(std::uint32_t way) {
    const Cost cost = ways_[way].support + prices_[ways_[way].action];
    for (const std::uint32_t given : relaxation_.ways[way].gives) {
        if (cost < costs_[given]) {
            frontier_.push(costs_[given] = cost, given);
        }
    }
}

/// Finds the cost of each condition, taking a way's cost as that of its dearest need.
void LandmarkCut::explore() {
    ways_ = fresh_;
    costs_.assign(givers_.size(), unreachable);
    std::ranges::for_each(given_,
                          [this](std::uint32_t condition) { frontier_.push(costs_[condition] = 0, condition); });
    while (!frontier_.empty()) {
        const auto [cost, condition] = frontier_.pop();
        if (cost > costs_[condition]) {
            continue;
        }
        work_ += work_of_a_condition + (relaxation_.users[condition].size() * work_of_a_look);
        for (const std::uint32_t place : relaxation_.users[condition]) {
            if (Way& way = ways_[place]; --way.unmet == 0) {
                way.supporter = condition;
                way.support = cost;
                offer(place);
            }
        }
    }
}

/// The same, after the actions of the cut have become cheaper.
void LandmarkCut::explore_again() {
    for (const std::uint32_t action : cut_) {
        for (const std::uint32_t place : ways_of_action_[action]) {
            if (ways_[place].unmet == 0) {
                offer(place);
            }
        }
    }
    while (!frontier_.empty()) {
        const auto [cost, condition] = frontier_.pop();
        if (cost > costs_[condition]) {
            continue;
        }
        work_ += work_of_a_condition + (relaxation_.users[condition].size() * work_of_a_look);
        for (const std::uint32_t place : relaxation_.users[condition]) {
            Way& way = ways_[place];
            if (way.supporter != condition || way.support <= cost) {
                continue;
            }
            for (const std::uint32_t need : relaxation_.ways[place].needs) {
                way.supporter = costs_[need] > costs_[way.supporter] ? need : way.supporter;
            }
            way.support = costs_[way.supporter];
            offer(place);
        }
    }
}

/// The goal's zone is the conditions from which it follows at no price, and the cut is the actions that enter it from
/// outside. Leaving out those that can be reached only through the zone would double the time, and seldom gain
/// anything.
void LandmarkCut::find_cut() {
    in_zone_.assign(givers_.size(), 0);
    in_zone_[relaxation_.goal] = 1;
    cut_.clear();
    for (open_.assign(1, relaxation_.goal); !open_.empty();) {
        const std::uint32_t condition = open_.back();
        open_.pop_back();
        work_ += (givers_[condition].size() + 1) * work_of_a_look;
        for (const std::uint32_t place : givers_[condition]) {
            const Way& way = ways_[place];
            if (way.unmet == 0 && prices_[way.action] > 0) {
                cut_.push_back(place);
            } else if (way.unmet == 0 && std::exchange(in_zone_[way.supporter], 1) == 0) {
                open_.push_back(way.supporter);
            }
        }
    }
    std::erase_if(cut_, [this](std::uint32_t place) { return in_zone_[ways_[place].supporter] != 0; });
    std::ranges::transform(cut_, cut_.begin(), [this](std::uint32_t place) { return ways_[place].action; });
    std::ranges::sort(cut_);
    cut_.erase(std::ranges::unique(cut_).begin(), cut_.end());
}

Cost LandmarkCut::estimate(std::span<const std::uint32_t> state) {
    given_.assign(1, Relaxation::start);
    for (std::uint32_t variable = 0; variable < state.size(); ++variable) {
        if (const std::uint32_t condition = relaxation_.condition(Atom{variable, state[variable]});
            !relaxation_.users[condition].empty()) {
            given_.push_back(condition);
        }
    }
    prices_ = full_prices_;
    work_ = (fresh_.size() * 2) + costs_.size() + (state.size() * work_of_a_look);
    explore();
    Cost total = costs_[relaxation_.goal] == unreachable ? unreachable : 0;
    while (total != unreachable && costs_[relaxation_.goal] > 0) {
        find_cut();
        const Cost cheapest =
            prices_[std::ranges::min(cut_, {}, [this](std::uint32_t action) { return prices_[action]; })];
        total += cheapest;
        std::ranges::for_each(cut_, [&](std::uint32_t action) { prices_[action] -= cheapest; });
        explore_again();
    }
    effort_.spend(work_);
    return total;
}

} // namespace dramaturg
