#include "core/planner/search.h"

#include "core/planner/estimates.h"
#include "core/planner/state_space.h"

namespace dramaturg {
namespace {

/// Of seeing which actions can be taken in one state.
std::uint64_t work_of_testing(const Task& task) {
    constexpr std::uint64_t work_of_a_test = 12;
    return (task.actions.size() * work_of_a_test) + (task.formulas.rules().size() * work_of_a_test * 10) +
           (task.variables.size() * 2);
}

/// Leaves out each action in turn, with those that then cannot be taken, and keeps that if the goal is still reached.
Course without_detours(const Task& task, Course course, Effort& effort) {
    Standing standing(task);
    for (std::size_t skipped = 0; skipped < course.size();) {
        effort.tick();
        std::ranges::fill(standing.change(), 0);
        Course shorter;
        for (std::size_t place = 0; place < course.size(); ++place) {
            if (place != skipped && standing.take(task.actions[course[place]])) {
                shorter.push_back(course[place]);
            }
        }
        if (standing.holds(task.goal)) {
            course = std::move(shorter);
        } else {
            ++skipped;
        }
    }
    return course;
}

/// A greedy search that estimates a state only when it comes to it. The actions of the relaxed plan have a queue of
/// their own, which is favoured for a while after each gain.
class GreedySearch {
public:
    GreedySearch(const Task& task, Effort& effort)
        : task_(task), effort_(effort), space_(task, effort), standing_(task), guide_(task, effort) {}

    std::optional<Course> run() {
        for (bool is_found = expand(0, 0); !is_found;) {
            if (all_.empty()) {
                return std::nullopt;
            }
            const bool favours = !helpful_.empty() && favour_ >= 0;
            favour_ += favours ? -1 : 1;
            Queue<Move>& queue = favours ? helpful_ : all_;
            const Move move = queue.top();
            queue.pop();
            space_.unpack(move.from, standing_.change());
            if (const auto [state, is_new] = space_.reach(move.from, standing_.outcome(task_.actions[move.action]));
                is_new) {
                space_.came_by(state, move.from, move.action);
                is_found = expand(last_ = state, move.cost);
            }
        }
        return space_.course_to(last_);
    }

private:
    struct Move {
        Cost estimate = 0;
        Cost cost = 0;
        std::uint32_t from = 0;
        std::uint32_t action = 0;

        friend bool operator>(const Move& a, const Move& b) {
            return std::tie(a.estimate, a.cost, a.from, a.action) > std::tie(b.estimate, b.cost, b.from, b.action);
        }
    };

    /// Tells whether it is the goal.
    bool expand(std::uint32_t state, Cost cost) {
        constexpr std::int64_t favour_for_a_gain = 1000;
        constexpr std::size_t most_moves = 50'000'000;
        space_.unpack(state, standing_.change());
        if (standing_.holds(task_.goal)) {
            return true;
        }
        effort_.spend(work_of_testing(task_));
        const Cost estimate = guide_.estimate(standing_.values());
        favour_ = estimate < nearest_ ? favour_for_a_gain : favour_;
        nearest_ = std::min(nearest_, estimate);
        for (std::uint32_t place = 0; place < task_.actions.size() && estimate != unreachable; ++place) {
            if (const Action& action = task_.actions[place]; standing_.holds(action.needs)) {
                all_.push({estimate, cost + action.cost, state, place});
                if (guide_.uses(place)) {
                    helpful_.push({estimate, cost + action.cost, state, place});
                }
            }
        }
        if (all_.size() > most_moves) {
            throw GaveUp{"the moves that it has yet to try need more than 1 GB of memory, which is the limit"};
        }
        return false;
    }

    const Task& task_;
    Effort& effort_;
    StateSpace space_;
    Standing standing_;
    RelaxedPlan guide_;
    Queue<Move> all_;
    Queue<Move> helpful_;
    std::int64_t favour_ = 0;
    Cost nearest_ = unreachable;
    std::uint32_t last_ = 0;
};

} // namespace

std::optional<Course> search_quickly(const Task& task, Effort& effort) {
    const std::optional<Course> course = GreedySearch(task, effort).run();
    return course ? std::optional(without_detours(task, *course, effort)) : std::nullopt;
}

std::optional<Course> search_optimally(const Task& task, Effort& effort) {
    StateSpace space(task, effort);
    Standing standing(task);
    LandmarkCut bound(task, effort);
    std::vector<std::uint32_t> values(task.variables.size());
    std::vector<Cost> costs{0};
    std::vector<Cost> estimates{bound.estimate(values)};
    // The least that a plan through a state can cost, the part of that still to come, and the state: newest first.
    Queue<std::tuple<Cost, Cost, std::uint32_t>> open;
    for (open.emplace(estimates[0], estimates[0], ~0U); !open.empty() && estimates[0] != unreachable;) {
        const auto [least, to_come, number] = open.top();
        const std::uint32_t state = ~number;
        open.pop();
        if (least > costs[state] + to_come) {
            continue;
        }
        effort.spend(work_of_testing(task));
        space.unpack(state, standing.change());
        if (standing.holds(task.goal)) {
            return without_detours(task, space.course_to(state), effort);
        }
        for (std::uint32_t place = 0; place < task.actions.size(); ++place) {
            const Action& action = task.actions[place];
            if (!standing.holds(action.needs)) {
                continue;
            }
            const auto [next, is_new] = space.reach(state, standing.outcome(action));
            if (is_new) {
                space.unpack(next, values);
                costs.push_back(unreachable);
                estimates.push_back(bound.estimate(values));
            }
            if (const Cost cost = costs[state] + action.cost; cost < costs[next] && estimates[next] != unreachable) {
                costs[next] = cost;
                space.came_by(next, state, place);
                open.emplace(cost + estimates[next], estimates[next], ~next);
            }
        }
    }
    return std::nullopt;
}

Cost cost_of(const Task& task, const Course& course) {
    Cost cost = 0;
    std::ranges::for_each(course, [&](std::uint32_t action) { cost += task.actions[action].cost; });
    return cost;
}

} // namespace dramaturg
