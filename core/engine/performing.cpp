#include "core/engine/performing.h"

#include "core/engine/audience.h"
#include "core/engine/eligibility.h"
#include "core/engine/queueing.h"
#include "core/engine/reactions.h"
#include "core/engine/travel.h"

#include "core/engine/causes.h"
#include "core/engine/hearsay.h"
#include "core/engine/schemes.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

void check_event_limits(Engine& engine, const Plan& plan) {
    const Limits& limits = engine.budget.limits();
    const World& world = engine.world;
    const std::uint32_t launch = plan.scheme != 0 ? launch_of(engine, plan.scheme) : 0;
    const VerbId at_fault = launch != 0 ? engine.state.history.scheme_note(launch).scheme : plan.verb;
    const std::uint64_t things = world.actors().size() + world.all(Sort::prop).size() + world.stages().size();
    if (++engine.deeds[plan.subject().index].events > limits.minute_events + things) {
        engine.budget.halt("minute_events",
                           fmt::format("{} has performed {} events in one minute", world.things[plan.subject()].name,
                                       limits.minute_events + things),
                           at_fault);
    }
    if (engine.state.history.size() >= limits.events) {
        engine.budget.halt("events", fmt::format("the run has {} events", limits.events), at_fault);
    }
    check_memory(engine, at_fault);
}

void occupy(Engine& engine, const Verb& verb, std::span<const Value> cast) {
    const auto hold = [&](ThingId actor) {
        const Minute until =
            std::max(engine.state.facts.free_from(actor), std::min(engine.state.now + verb.duration, never));
        engine.state.facts.keep(field::occupied_until, actor, Value::of_number(until));
    };
    if (!verb.instant) {
        hold(cast[0].thing());
        if (verb.occupies_object && engine.world.is_actor(cast[verb.object].thing())) {
            hold(cast[verb.object].thing());
        }
        for (const std::uint32_t place : verb.occupies) {
            for (const Value& word : words_in(cast[place])) {
                engine.world.is_actor(word.thing()) ? hold(word.thing()) : void();
            }
        }
    }
}

/// Returns the copy's id, or 0 if there is none.
PlanId queue_repeat(Engine& engine, const Plan& plan) {
    if (plan.repeats == 0) {
        return 0;
    }
    Plan again = plan;
    --again.repeats;
    again.origin = Origin::repeat;
    again.due = engine.state.now + engine.world.verbs[plan.verb].prepare;
    return queue(engine, std::move(again));
}

void perform_alone(Engine& engine, const Plan& plan, Casting& casting) {
    check_event_limits(engine, plan);
    State& state = engine.state;
    const Verb& verb = engine.world.verbs[plan.verb];
    const ThingId subject = plan.subject();
    const Page page = state.history.size() + 1;
    const bool travels = is_travel(plan.verb) && subject != fate;
    Scope scope{.verb = plan.verb, .cast = casting.cast};

    if (travels && plan.verb == arrive_at) {
        arrive(engine, plan, scope.cast[1].thing(), page);
    }
    const ThingId stage = stage_for(state.facts, verb, scope.cast);
    occupy(engine, verb, scope.cast);
    if (subject != fate && stage != engine.world.nowhere()) {
        state.facts.keep(field::owner, stage, Value(subject));
    }
    const Things witnesses = find_witnesses(engine, scope);
    const Causes causes = gather_causes(engine, plan, casting);
    scope.event = state.history.append({plan.id != 0 ? plan.id : state.plans.take_id(), state.now, plan.verb, subject,
                                        stage, plan.origin, false, 0, launch_of(engine, plan.scheme)},
                                       scope.cast.subspan(1), causes, witnesses);
    state.knowledge.catch_up(state.history);
    engine.eval.keep_text(scope);
    if (travels && plan.verb == depart_for) {
        depart(engine, plan, scope.cast[1].thing(), page);
    }

    if (!run_statements(engine, verb.effects, scope)) {
        state.history.mark_newest_failed(engine.eval.outcome());
        end_step(engine, plan, {true, {page}});
        engine.tell(&Observer::performed, page);
        return;
    }
    if (const PlanId again = queue_repeat(engine, plan); plan.scheme != 0) {
        end_step(engine, plan, {true, {page}, again});
    }
    engine.tell(&Observer::performed, page);
    engine.heed_ending();
    react(engine, scope, witnesses);
    spread_hearsay(engine, scope, witnesses);
}

} // namespace

void perform(Engine& engine, const Plan& plan, Casting& casting) {
    perform_alone(engine, plan, casting);
    perform_at_once(engine);
    settle_schemes(engine);
}

void perform_at_once(Engine& engine) {
    // The next to be performed is last. A chain may be thousands long, which is too deep to recurse.
    std::vector<Plan> pending;
    while (!engine.at_once.empty() || !pending.empty()) {
        std::ranges::move(std::views::reverse(engine.at_once), std::back_inserter(pending));
        engine.at_once.clear();
        const Plan plan = std::move(pending.back());
        pending.pop_back();
        if (const std::uint64_t limit = engine.budget.limits().plans; pending.size() >= limit) {
            engine.budget.halt("plans", fmt::format("more than {} events are to be performed at once", limit),
                               plan.verb);
        }
        if (Casting casting; test_plan(engine, plan, casting).passes()) {
            perform_alone(engine, plan, casting);
        }
    }
}

} // namespace dramaturg
