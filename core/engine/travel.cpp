#include "core/engine/travel.h"

#include "core/engine/audience.h"
#include "core/engine/queueing.h"

#include <queue>

namespace dramaturg {
namespace {

/// The next stage on a way, and how long it takes to get there.
struct Leg {
    ThingId to;
    Minute minutes = 0;
};

Minute straight_line(const World& world, ThingId from, ThingId to) {
    const auto gap = [&](TraitId axis) {
        return world.fixed_value(axis, from).number() - world.fixed_value(axis, to).number();
    };
    return std::max(1, to_minutes(std::sqrt((gap(field::x) * gap(field::x)) + (gap(field::y) * gap(field::y)))));
}

/// Dijkstra's search, in which each way remembers the exit it began with, so that the earlier exit wins a tie.
std::optional<Leg> quickest_way(Engine& engine, ThingId start, ThingId goal) {
    const World& world = engine.world;
    const Facts& facts = engine.state.facts;
    using Way = std::tuple<std::int64_t, std::size_t, ThingId>;
    std::priority_queue<Way, std::vector<Way>, std::greater<>> ways;
    std::vector<bool> reached(world.things.size());
    for (ways.emplace(0, 0, start); !ways.empty();) {
        const auto [minutes, first_exit, stage] = ways.top();
        ways.pop();
        if (stage == goal) {
            const Exit& exit = world.things[start].exits[first_exit];
            return Leg{exit.to, exit.minutes};
        }
        if (reached[stage.index]) {
            continue;
        }
        reached[stage.index] = true;
        const std::vector<Exit>& exits = world.things[stage].exits;
        engine.budget.spend(exits.size());
        for (std::size_t place = 0; place < exits.size(); ++place) {
            const ThingId to = exits[place].to;
            if (to != world.nowhere() && facts.is(field::open, to) &&
                facts.get(FactId::of({passable, stage, to})).value.flag()) {
                ways.emplace(minutes + exits[place].minutes, stage == start ? place : first_exit, to);
            }
        }
    }
    return std::nullopt;
}

/// Queues `depart_for` if the goal is another stage that can be reached, and tells whether it did.
bool set_out(Engine& engine, ThingId actor, ThingId goal, const Causes& causes) {
    const ThingId start = engine.state.facts.stage_of(actor);
    if (!goal || goal == start || goal == engine.world.nowhere() || !engine.state.facts.is(field::open, goal)) {
        return false;
    }
    const auto leg = engine.world.has_exits ? quickest_way(engine, start, goal)
                                            : Leg{goal, straight_line(engine.world, start, goal)};
    if (leg) {
        Plan plan;
        plan.verb = depart_for;
        plan.cast = {Value(actor), Value(leg->to)};
        plan.due = engine.state.now + 1;
        plan.origin = Origin::travel;
        plan.causes = causes;
        plan.journey = leg->minutes;
        queue(engine, std::move(plan));
    }
    return leg.has_value();
}

/// Where to look for an actor; somebody who is about to leave is not sought.
ThingId where_to_seek(const Engine& engine, ThingId actor) {
    return !actor || actor == fate || engine.state.plans.is_departing(actor) ? ThingId()
                                                                             : engine.state.facts.stage_of(actor);
}

bool follow_field(Engine& engine, ThingId actor, TraitId motive) {
    if (engine.state.facts.get(motive, actor).is_none()) {
        return false;
    }
    const Fact fact = engine.state.facts.get(FactId::of(motive, actor));
    const ThingId goal = motive == field::spying_on ? where_to_seek(engine, fact.value.thing()) : fact.value.thing();
    return set_out(engine, actor, goal, Causes(fact.changed_by != 0 ? 1 : 0, {fact.changed_by, Cause::Kind::enabled}));
}

void seek_company(Engine& engine, ThingId actor) {
    const Minute now = engine.state.now;
    Few<const Plan*> errands;
    for (const SharedPlan& plan : engine.state.plans.of(actor)) {
        if (plan->due <= now && now <= plan->expiry && engine.world.verbs[plan->verb].audience.present) {
            errands.push_back(plan.get());
        }
    }
    std::ranges::sort(errands, {}, &Plan::id);
    for (const Plan* plan : errands) {
        // An open socket is none for now, which is no mistake of the author's.
        engine.eval.quiet = std::ranges::any_of(plan->cast, &Value::is_none);
        const auto needed = list_actors(engine, engine.world.verbs[plan->verb].audience.present,
                                        {.verb = plan->verb, .cast = plan->cast});
        engine.eval.quiet = false;
        if (needed && std::ranges::any_of(*needed, [&](ThingId other) {
                return set_out(engine, actor, where_to_seek(engine, other), plan->causes);
            })) {
            return;
        }
    }
}

bool is_at_liberty(const Engine& engine, ThingId actor) {
    const State& state = engine.state;
    return state.facts.is_awake(actor) && !state.facts.is(field::stays, actor) && !state.plans.is_departing(actor);
}

Minute scripted_journey(const World& world, ThingId from, ThingId to) {
    Minute quickest = never + 1;
    for (const Exit& exit : world.things[from].exits) {
        quickest = exit.to == to ? std::min(quickest, exit.minutes) : quickest;
    }
    return quickest <= never ? quickest : straight_line(world, from, to);
}

void move(Engine& engine, ThingId actor, ThingId stage, Page page) {
    engine.state.facts.write(FactId::of(field::stage, actor), Value(stage), page);
}

} // namespace

void plan_journeys(Engine& engine) {
    const Facts& facts = engine.state.facts;
    for (const ThingId actor : engine.world.actors().ids()) {
        const bool has_goal = !engine.state.plans.of(actor).empty() || !facts.get(field::spying_on, actor).is_none() ||
                              !facts.get(field::target_stage, actor).is_none();
        if (has_goal && is_at_liberty(engine, actor) && facts.free_from(actor) <= engine.state.now + 1 &&
            facts.stage_of(actor) != engine.world.nowhere() && !engine.deeds[actor.index].arrived &&
            !follow_field(engine, actor, field::spying_on) && !follow_field(engine, actor, field::target_stage)) {
            seek_company(engine, actor);
        }
    }
}

void depart(Engine& engine, const Plan& plan, ThingId destination, Page page) {
    const Facts& facts = engine.state.facts;
    const ThingId traveller = plan.subject();
    const ThingId stage = facts.stage_of(traveller);
    Plan arrival;
    arrival.verb = arrive_at;
    arrival.cast = {Value(traveller), Value(destination)};
    arrival.due =
        engine.state.now + (plan.journey ? *plan.journey : scripted_journey(engine.world, stage, destination));
    arrival.origin = Origin::travel;
    arrival.causes = {{page, Cause::Kind::reaction}};
    std::ranges::copy_if(facts.actors_on(stage), std::back_inserter(arrival.followers), [&](ThingId spy) {
        return spy != traveller && stage != engine.world.nowhere() &&
               facts.get(field::spying_on, spy).thing() == traveller && is_at_liberty(engine, spy);
    });
    move(engine, traveller, engine.world.nowhere(), page);
    for (const ThingId spy : arrival.followers) {
        move(engine, spy, engine.world.nowhere(), page);
    }
    commit_changes(engine, page);
    queue(engine, std::move(arrival));
}

void arrive(Engine& engine, const Plan& plan, ThingId destination, Page page) {
    Facts& facts = engine.state.facts;
    const ThingId traveller = plan.subject();
    move(engine, traveller, destination, page);
    for (const ThingId spy : plan.followers) {
        if (facts.stage_of(spy) == engine.world.nowhere()) {
            move(engine, spy, destination, page);
        }
    }
    if (facts.get(field::target_stage, traveller).thing() == destination) {
        facts.write(FactId::of(field::target_stage, traveller), Value(), page);
    }
    engine.deeds[traveller.index].arrived = true;
    commit_changes(engine, page);
}

} // namespace dramaturg
