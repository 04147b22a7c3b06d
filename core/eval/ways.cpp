#include "core/eval/ways.h"

#include "core/eval/expressions.h"

#include <queue>
#include <utility>

namespace dramaturg {
namespace {

/// An exit whose condition this thread is working out.
class OpenExit {
public:
    explicit OpenExit(const Exit& exit) : exit_(&exit), outer_(std::exchange(innermost(), this)) {}
    OpenExit(const OpenExit&) = delete;
    OpenExit& operator=(const OpenExit&) = delete;
    ~OpenExit() { innermost() = outer_; }

    [[nodiscard]] bool was_open_already() const {
        const OpenExit* other = outer_;
        while (other != nullptr && other->exit_ != exit_) {
            other = other->outer_;
        }
        return other != nullptr;
    }

private:
    static const OpenExit*& innermost() {
        thread_local const OpenExit* open = nullptr;
        return open;
    }

    const Exit* exit_;
    const OpenExit* outer_;
};

/// Inside a script, an exit's condition is worked out as a rule is. One that asks about itself is sent to the limit on
/// nesting sooner, since each search on the way takes kilobytes of the machine's stack.
bool lets_pass(Evaluation& eval, const Exit& exit) {
    const OpenExit open(exit);
    const int own_height = open.was_open_already() ? 50 : 0;
    Rule condition;
    condition.id = "exit";
    condition.value = exit.when;
    eval.height += own_height;
    const bool holds = eval_rule_body(eval, condition, eval.slots.size()).flag();
    eval.height -= own_height;
    return holds;
}

} // namespace

bool can_take(const World& world, const Facts& facts, ThingId stage, const Exit& exit, const ExitTest& test) {
    return exit.to != world.nowhere() && facts.is(field::open, exit.to) &&
           facts.find({passable, stage, exit.to}).first->flag() && (!exit.when || test(exit));
}

/// Dijkstra's search, in which each way remembers the exit it began with.
Few<const Exit*> quickest_way(const World& world, const Facts& facts, Budget& budget, ThingId start, ThingId goal,
                              const ExitTest& test) {
    // A stage, and the place of one of its exits.
    using Door = std::pair<ThingId, std::uint32_t>;
    using Way = std::tuple<std::int64_t, std::uint32_t, ThingId, Door>;
    std::priority_queue<Way, Few<Way, 16>, std::greater<>> ways;
    Few<Door, 32> entered_by(world.all(Sort::stage).size());
    const auto entry = [&](ThingId stage) -> Door& { return entered_by[stage.index - world.nowhere().index]; };
    for (ways.emplace(0, 0, start, Door(start, 0)); !ways.empty() && !entry(goal).first;) {
        const auto [minutes, first_exit, stage, door] = ways.top();
        ways.pop();
        if (entry(stage).first) {
            continue;
        }
        entry(stage) = door;
        const std::vector<Exit>& exits = world.things[stage].exits;
        budget.spend(exits.size());
        for (std::uint32_t place = 0; stage != goal && place < exits.size(); ++place) {
            // A condition is run even on the way back, since it may fail.
            const bool leads_back = !exits[place].when && entry(exits[place].to).first;
            if (!leads_back && can_take(world, facts, stage, exits[place], test)) {
                ways.emplace(minutes + exits[place].minutes, stage == start ? place : first_exit, exits[place].to,
                             Door(stage, place));
            }
        }
    }
    Few<const Exit*> way;
    for (ThingId stage = goal; stage != start && entry(stage).first; stage = entry(stage).first) {
        way.push_back(&world.things[entry(stage).first].exits[entry(stage).second]);
    }
    std::ranges::reverse(way);
    return way;
}

Value eval_exit(Evaluation& eval, const Node& node) {
    const ThingId stage = eval.as(node.operands[0], {Sort::stage}).thing();
    const Value name = eval.as(node.operands[1], {Sort::text});
    for (const Exit& exit : eval.halted ? std::span<const Exit>() : eval.world.things[stage].exits) {
        eval.budget.spend(1);
        if (exit.name == name.text() && can_take(eval.world, eval.state.facts, stage, exit,
                                                 [&eval](const Exit& one) { return lets_pass(eval, one); })) {
            return Value(exit.to);
        }
    }
    return {};
}

Things eval_route(Evaluation& eval, const Node& node) {
    const ThingId start = eval.as(node.operands[0], {Sort::stage}).thing();
    const ThingId goal = eval.as(node.operands[1], {Sort::stage}).thing();
    if (eval.halted || start == goal || goal == eval.world.nowhere() || !eval.state.facts.is(field::open, goal)) {
        return {};
    }
    if (!eval.world.has_exits) {
        return {goal};
    }
    Things stages;
    for (const Exit* exit : quickest_way(eval.world, eval.state.facts, eval.budget, start, goal,
                                         [&eval](const Exit& one) { return lets_pass(eval, one); })) {
        stages.push_back(exit->to);
    }
    return stages;
}

} // namespace dramaturg
