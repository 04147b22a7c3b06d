#include "core/planner/ordering.h"

#include "core/planner/search.h"

#include <numeric>

namespace dramaturg {
namespace {

/// What a step has to do with.
struct Involvement {
    std::set<std::uint32_t> reads;
    std::set<std::uint32_t> writes;
    std::set<ThingId> things;
};

template <class Set> bool overlap(const Set& one, const Set& other) {
    return std::ranges::any_of(one, [&](const auto& item) { return other.contains(item); });
}

Involvement involvement_of(const Task& task, const Action& action) {
    Involvement involvement;
    std::vector<bool> seen(task.formulas.size());
    const auto note_read = [&](Atom atom) { involvement.reads.insert(atom.variable); };
    task.formulas.visit_atoms(action.needs, seen, note_read);
    for (const Effect& effect : action.effects) {
        task.formulas.visit_atoms(effect.when, seen, note_read);
        involvement.writes.insert(effect.sets.variable);
    }
    for (const Value& word : std::span(action.cast).first(action.verb == depart_for ? 1 : action.cast.size())) {
        involvement.things.insert(word.thing());
    }
    involvement.things.erase(ThingId());
    return involvement;
}

bool interfere(const Involvement& one, const Involvement& other) {
    return overlap(one.writes, other.reads) || overlap(one.reads, other.writes) || overlap(one.writes, other.writes) ||
           overlap(one.things, other.things);
}

/// For each step: which of the earlier ones it waits for, however indirectly.
std::vector<std::vector<bool>> link_steps(std::vector<PlanStep>& steps, const std::vector<Involvement>& involvements) {
    std::vector<std::vector<bool>> waits(steps.size(), std::vector<bool>(steps.size()));
    for (std::uint32_t later = 0; later < steps.size(); ++later) {
        const bool is_final_goal = later >= involvements.size();
        for (std::uint32_t earlier = later; earlier-- > 0;) {
            if (!waits[later][earlier] && (is_final_goal || interfere(involvements[earlier], involvements[later]))) {
                steps[later].after.insert(steps[later].after.begin(), earlier);
                std::transform(waits[later].begin(), waits[later].end(), waits[earlier].begin(), waits[later].begin(),
                               std::logical_or());
                waits[later][earlier] = true;
            }
        }
    }
    return waits;
}

void sort_by_beat(std::vector<PlanStep>& steps) {
    std::vector<std::uint32_t> order(steps.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::uint32_t place) { return steps[place].beat; });
    std::vector<std::uint32_t> places(steps.size());
    std::vector<PlanStep> sorted;
    for (const std::uint32_t old : order) {
        places[old] = static_cast<std::uint32_t>(sorted.size());
        std::vector<std::uint32_t>& after = sorted.emplace_back(std::move(steps[old])).after;
        std::ranges::transform(after, after.begin(), [&](std::uint32_t earlier) { return places[earlier]; });
    }
    steps = std::move(sorted);
}

} // namespace

Plotline put_in_order(const Storyboard& board, const Task& task, const Course& course) {
    const auto in_units = [](Cost cost) { return static_cast<double>(cost) / cost_unit; };
    const auto last_beat = static_cast<std::uint32_t>(board.beats.size() - 1);
    Plotline completion{{}, in_units(cost_of(task, course))};
    std::vector<PlanStep>& steps = completion.steps;
    std::vector<Involvement> involvements;
    for (const std::uint32_t place : course) {
        const Action& action = task.actions[place];
        steps.push_back({action.verb,
                         action.cast,
                         in_units(action.cost),
                         action.placed ? action.placed->first : last_beat,
                         action.placed ? std::optional(action.placed->second) : std::nullopt,
                         {}});
        involvements.push_back(involvement_of(task, action));
    }
    if (!board.beats.empty() && board.beats.back().goal) {
        steps.push_back({{}, {}, 0, last_beat, board.beats.back().events.size(), {}});
    }
    const std::vector<std::vector<bool>> waits = link_steps(steps, involvements);
    for (std::size_t later = 0; later < steps.size(); ++later) {
        for (std::size_t earlier = 0; earlier < later && steps[later].placed; ++earlier) {
            steps[earlier].beat =
                waits[later][earlier] ? std::min(steps[earlier].beat, steps[later].beat) : steps[earlier].beat;
        }
    }
    sort_by_beat(steps);
    return completion;
}

} // namespace dramaturg
