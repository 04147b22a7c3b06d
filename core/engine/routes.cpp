#include "core/engine/routes.h"

#include "core/engine/queueing.h"
#include "core/eval/ways.h"

namespace dramaturg {
namespace {

/// One event on its way. Each turn off its plan closes a connection, so it comes to an end.
class Trip {
public:
    Trip(Engine& engine, const Route& route, const Scope& scope)
        : engine_(engine), world_(engine.world), route_(route), scope_(scope) {}

    std::optional<std::uint16_t> run() {
        if (!read_settings()) {
            return 0;
        }
        const bool has_way = find_way(here_, ahead_);
        note(Hop::What::sets_out, goal_, plan());
        const std::size_t planned = jumps_ + ahead_.size();
        for (bool goes_on = can_go_on(has_way); goes_on; goes_on = leave()) {
            if (here_ == goal_ || (keeps_length_ && jumps_ == planned)) {
                note(here_ == goal_ ? Hop::What::lands : Hop::What::lands_short, goal_);
                consult(route_.on_landing);
                break;
            }
        }
        return outcome_;
    }

private:
    /// False if a script fails.
    bool read_settings() {
        Evaluator& eval = engine_.eval;
        const auto stage_of = [&](const std::optional<Value>& thing) {
            return engine_.state.facts.whereabouts(thing.value_or(Value()).thing());
        };
        const auto from = route_.from ? eval.value(route_.from, scope_, {Sort::thing})
                                      : Value(engine_.state.history[scope_.event].stage);
        const auto to = eval.value(route_.to, scope_, {Sort::thing});
        const auto limit = route_.limit ? eval.number(route_.limit, scope_) : limit_;
        here_ = stage_of(from);
        goal_ = stage_of(to);
        limit_ = limit.value_or(0);
        limits_plan_ = eval.holds(route_.limits_plan, scope_);
        const bool is_sound = from && to && limit && !eval.failed();
        keeps_length_ = eval.holds(route_.keeps_length, scope_);
        return is_sound && !eval.failed();
    }

    void note(Hop::What what, ThingId other = {}, Value plan = {}) {
        const Hop hop{scope_.event, what, here_, other, std::move(plan)};
        engine_.state.history.add(hop);
        engine_.tell(&Observer::hopped, hop);
    }

    [[nodiscard]] Value plan() const {
        std::vector<Value> stages;
        std::ranges::transform(ahead_ | std::views::reverse, std::back_inserter(stages),
                               [](ThingId stage) { return Value(stage); });
        return Value::of_list(std::move(stages));
    }

    bool is_open(ThingId from, const Exit& exit) {
        return std::ranges::count(closed_, std::pair<ThingId, ThingId>(std::minmax(from, exit.to))) == 0 &&
               can_take(world_, engine_.state.facts, from, exit,
                        [this](const Exit& one) { return engine_.eval.holds(one.when, {}); });
    }

    /// In the order in which they are listed. In a world without exits every stage is next to every other.
    Things neighbours(ThingId stage) {
        Things found;
        const auto add = [&](const Exit& exit) {
            engine_.budget.spend(1 + closed_.size());
            if (exit.to != stage && is_open(stage, exit)) {
                found.push_back(exit.to);
            }
        };
        std::ranges::for_each(world_.things[stage].exits, add);
        for (const ThingId other : (world_.has_exits ? ThingRange() : world_.stages()).ids()) {
            add({other, ""});
        }
        std::ranges::sort(found);
        return found;
    }

    /// Fills `way` with the fewest jumps from `start` to the goal, the last first. Going breadth first through
    /// neighbours in order finds, of equally short ways, the one whose stages are listed earliest.
    bool find_way(ThingId start, Things& way) {
        way.clear();
        if (start == world_.nowhere() || goal_ == world_.nowhere()) {
            return false;
        }
        const Budget::Task task(engine_.budget, {}, scope_.verb);
        std::vector<ThingId> entered_from(world_.all(Sort::stage).size());
        const auto entry = [&](ThingId stage) -> ThingId& {
            return entered_from[stage.index - world_.nowhere().index];
        };
        entry(start) = start;
        Things open{start};
        for (std::size_t next = 0; next < open.size() && !entry(goal_); ++next) {
            const ThingId stage = open[next];
            for (const ThingId neighbour : neighbours(stage)) {
                if (!entry(neighbour)) {
                    entry(neighbour) = stage;
                    open.push_back(neighbour);
                }
            }
        }
        for (ThingId stage = goal_; entry(goal_) && stage != start; stage = entry(stage)) {
            way.push_back(stage);
        }
        return static_cast<bool>(entry(goal_));
    }

    bool can_go_on(bool has_way) {
        const std::size_t length = jumps_ + (limits_plan_ ? ahead_.size() : 0);
        return has_way && static_cast<double>(length) <= limit_
                   ? true
                   : fizzle(has_way ? Hop::What::is_too_long : Hop::What::has_no_way);
    }

    bool fizzle(Hop::What why) {
        note(why, goal_, Value::of_number(limit_));
        outcome_ = route_.fizzled;
        return false;
    }

    /// Runs one of the route's scripts, and notes if that stops the event.
    Swerve consult(ScriptId script) {
        Swerve steering;
        const OnTest on_test = [this, script](const Node& condition, const Scope& scope) {
            engine_.tell(&Observer::route_tested, script, condition, scope);
        };
        const bool ran =
            run_statements(engine_, script, scope_, Origin::script, &steering, engine_.explains ? &on_test : nullptr);
        if (!ran || steering.op == Op::intercept || engine_.ends_now) {
            outcome_ = ran ? steering.outcome : engine_.executor.outcome();
            note(Hop::What::is_stopped);
        }
        return steering;
    }

    bool turn_aside(const Swerve& steering) {
        const bool detours = steering.op == Op::detour;
        const ThingId other = detours ? steering.towards : ahead_.back();
        if (detours && std::ranges::count(neighbours(here_), other) == 0) {
            note(Hop::What::keeps_on, other);
            return true;
        }
        closed_.emplace_back(std::minmax(here_, other));
        const bool has_way = find_way(detours ? other : here_, ahead_);
        if (detours && has_way) {
            ahead_.push_back(other);
        }
        note(detours ? Hop::What::detours : Hop::What::is_blocked, other, plan());
        return can_go_on(has_way);
    }

    /// Tells whether it gets to the next stage.
    bool leave() {
        const Swerve steering = consult(route_.at_stop);
        if (outcome_ || (steering.op != Op::absent && !turn_aside(steering))) {
            return false;
        }
        if (static_cast<double>(jumps_ + 1) > limit_) {
            return fizzle(Hop::What::is_too_long);
        }
        here_ = ahead_.back();
        ahead_.pop_back();
        ++jumps_;
        note(Hop::What::jumps);
        return true;
    }

    Engine& engine_;
    const World& world_;
    const Route& route_;
    const Scope& scope_;
    double limit_ = never;
    bool limits_plan_ = true;
    bool keeps_length_ = false;
    ThingId here_;
    ThingId goal_;
    std::size_t jumps_ = 1;
    /// The next stage is last.
    Things ahead_;
    std::vector<std::pair<ThingId, ThingId>> closed_;
    std::optional<std::uint16_t> outcome_;
};

} // namespace

std::optional<std::uint16_t> follow_route(Engine& engine, const Route& route, const Scope& scope) {
    return Trip(engine, route, scope).run();
}

} // namespace dramaturg
