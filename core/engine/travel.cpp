#include "core/engine/travel.h"

#include "core/engine/audience.h"
#include "core/engine/behaviours.h"
#include "core/engine/cues.h"
#include "core/engine/pastimes.h"
#include "core/engine/queueing.h"
#include "core/eval/ways.h"
#include "core/syntax/hash.h"

namespace dramaturg {

Minute straight_line(const World& world, ThingId from, ThingId to) {
    const auto gap = [&](TraitId axis) {
        return world.fixed_value(axis, from).number() - world.fixed_value(axis, to).number();
    };
    return std::max(1, to_minutes(std::sqrt((gap(field::x) * gap(field::x)) + (gap(field::y) * gap(field::y)))));
}

namespace {

auto exit_test(Engine& engine) {
    return [&engine](const Exit& exit) { return engine.eval.holds(exit.when, {}); };
}

void plan_departure(Engine& engine, ThingId actor, Leg leg, const Causes& causes) {
    Plan plan;
    plan.verb = depart_for;
    plan.cast = {Value(actor), Value(leg.to)};
    plan.due = engine.state.now + 1;
    plan.origin = Origin::travel;
    plan.causes = causes;
    plan.journey = leg.minutes;
    queue(engine, std::move(plan));
}

/// Queues `depart_for` if the goal is another stage that can be reached, and tells whether it did.
bool set_out(Engine& engine, ThingId actor, ThingId goal, const Causes& causes) {
    const std::optional<Leg> leg = first_leg(engine, actor, goal);
    if (leg) {
        plan_departure(engine, actor, *leg, causes);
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

/// What a plan's subject would go looking for: the stage of its `at`, or else the people whom it needs.
Things sought_for(Engine& engine, const Plan& plan) {
    const Verb& verb = engine.world.verbs[plan.verb];
    const Scope scope{.verb = plan.verb, .cast = plan.cast};
    // An open socket is none for now, which is no mistake of the author's.
    const auto quiet = engine.eval.quietly(std::ranges::any_of(plan.cast, &Value::is_none));
    return verb.at ? Things{engine.eval.value(verb.at, scope, {Sort::stage}).value_or(Value()).thing()}
                   : list_actors(engine, verb.audience.present, scope).value_or(Things());
}

bool serve_plan(Engine& engine, const Plan& plan) {
    Things goals = sought_for(engine, plan);
    for (ThingId& goal : goals) {
        goal = engine.world.is_actor(goal) ? where_to_seek(engine, goal) : goal;
    }
    const bool sets_out =
        std::ranges::any_of(goals, [&](ThingId goal) { return set_out(engine, plan.subject(), goal, plan.causes); });
    if (sets_out) {
        engine.tell(&Observer::set_out_for, plan);
    }
    return sets_out;
}

bool serve_plans(Engine& engine, ThingId actor) {
    const Minute now = engine.state.now;
    Few<const Plan*> errands;
    for (const SharedPlan& plan : engine.live_plans(actor)) {
        const Verb& verb = engine.world.verbs[plan->verb];
        if (plan->due <= now && now <= plan->expiry && !plan->is_mimed && (verb.audience.present || verb.at)) {
            errands.push_back(plan.get());
        }
    }
    std::ranges::sort(errands, {}, &Plan::id);
    return std::ranges::any_of(errands, [&](const Plan* plan) { return serve_plan(engine, *plan); });
}

void wander(Engine& engine, ThingId actor) {
    const double chance =
        actor == engine.player || is_in_the_wings(engine, actor) ? 0 : engine.world.things[actor].wanders;
    constexpr std::uint64_t key = luck_key(hash_name(""), "wanders");
    if (chance > 0 && comes_up(chance, engine.luck.draw(actor, key), engine.state.roll)) {
        if (const std::vector<Leg> legs = ways_out(engine, actor); !legs.empty()) {
            plan_departure(engine, actor, legs[below(legs.size(), engine.luck.draw(actor, key))], {});
        }
    }
}

bool is_at_liberty(const Engine& engine, ThingId actor) {
    const State& state = engine.state;
    return state.facts.is_awake(actor) && !state.facts.is(field::stays, actor) && !state.plans.is_departing(actor) &&
           !is_held(engine, actor);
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

std::optional<Leg> first_leg(Engine& engine, ThingId actor, ThingId goal) {
    const Facts& facts = engine.state.facts;
    const ThingId start = facts.stage_of(actor);
    if (!goal || goal == start || goal == engine.world.nowhere() || !facts.is(field::open, goal)) {
        return std::nullopt;
    }
    if (!engine.world.has_exits) {
        return Leg{goal, straight_line(engine.world, start, goal)};
    }
    const Few<const Exit*> way = quickest_way(engine.world, facts, engine.budget, start, goal, exit_test(engine));
    return way.empty() ? std::nullopt : std::optional(Leg{way[0]->to, way[0]->minutes});
}

std::vector<bool> stages_in_reach(Engine& engine, ThingId start, std::span<const Leg> legs) {
    std::vector<bool> is_reached(engine.world.things.size());
    is_reached[start.index] = true;
    Things open;
    const auto reach = [&](ThingId stage) { is_reached[open.emplace_back(stage).index] = true; };
    std::ranges::for_each(legs, reach, &Leg::to);
    const auto test = exit_test(engine);
    while (!open.empty()) {
        const ThingId stage = open.back();
        open.pop_back();
        for (const Exit& exit : engine.world.things[stage].exits) {
            if (!is_reached[exit.to.index] && can_take(engine.world, engine.state.facts, stage, exit, test)) {
                reach(exit.to);
            }
        }
    }
    is_reached[start.index] = false;
    return is_reached;
}

std::vector<Leg> ways_out(Engine& engine, ThingId actor) {
    const World& world = engine.world;
    const ThingId stage = engine.state.facts.stage_of(actor);
    std::vector<Leg> legs;
    legs.reserve(world.things[stage].exits.size());
    for (const ThingId other : (world.has_exits || stage == world.nowhere() ? ThingRange() : world.stages()).ids()) {
        if (const std::optional<Leg> leg = first_leg(engine, actor, other)) {
            legs.push_back(*leg);
        }
    }
    for (const Exit& exit : world.things[stage].exits) {
        if (exit.to == stage || !can_take(world, engine.state.facts, stage, exit, exit_test(engine))) {
            continue;
        }
        if (const auto known = std::ranges::find(legs, exit.to, &Leg::to); known != legs.end()) {
            known->minutes = std::min(known->minutes, exit.minutes);
        } else {
            legs.push_back({exit.to, exit.minutes});
        }
    }
    engine.budget.spend(legs.size());
    return legs;
}

bool run_errand(Engine& engine, Plan urge, const Cast& cast, ThingId stage) {
    constexpr Minute patience = 60;
    const ThingId actor = urge.subject();
    if (!is_at_liberty(engine, actor) || std::ranges::count(engine.state.plans.of(actor), urge.verb, &Plan::verb) > 0 ||
        !first_leg(engine, actor, stage)) {
        return false;
    }
    urge.cast = cast;
    urge.due = engine.state.now;
    urge.expiry = engine.state.now + patience;
    queue(engine, std::move(urge));
    return true;
}

bool needs_no_journey(Engine& engine, const Plan& plan) {
    const auto stage_of = [&](ThingId actor) {
        engine.eval.depends_on(FactId::of(field::stage, actor));
        return engine.state.facts.stage_of(actor);
    };
    return plan.subject() == fate || std::ranges::all_of(sought_for(engine, plan), [&](ThingId sought) {
               if (!sought || sought == fate || sought == plan.subject()) {
                   return true;
               }
               const ThingId goal = engine.world.is_actor(sought) ? stage_of(sought) : sought;
               return goal == engine.world.nowhere() || goal == stage_of(plan.subject());
           });
}

void plan_journeys(Engine& engine) {
    const Facts& facts = engine.state.facts;
    for (const ThingId actor : engine.world.actors().ids()) {
        const bool has_goal = !engine.state.plans.of(actor).empty() || !facts.is_in_sight(actor) ||
                              !facts.get(field::target_stage, actor).is_none() ||
                              engine.world.things[actor].wanders > 0;
        if (!has_goal) {
            continue;
        }
        const bool will_be_free = facts.free_from(actor) <= engine.state.now + 1;
        if (is_at_liberty(engine, actor) && (will_be_free || is_passing_time(engine, actor)) &&
            facts.stage_of(actor) != engine.world.nowhere() && !engine.deeds[actor.index].arrived &&
            !follow_field(engine, actor, field::spying_on) && !follow_field(engine, actor, field::target_stage) &&
            !serve_plans(engine, actor) && will_be_free && !engine.state.held.contains(actor)) {
            wander(engine, actor);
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
    arrival.cue = plan.cue;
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
