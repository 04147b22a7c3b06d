#include "core/engine/performing.h"

#include "core/engine/audience.h"
#include "core/engine/queueing.h"
#include "core/engine/reactions.h"
#include "core/engine/travel.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

void check_event_limits(Engine& engine, const Plan& plan) {
    const Limits& limits = engine.budget.limits();
    const World& world = engine.world;
    const std::uint64_t things = world.actors().size() + world.all(Sort::prop).size() + world.stages().size();
    if (++engine.deeds[plan.subject().index].events > limits.minute_events + things) {
        engine.budget.halt("minute_events",
                           fmt::format("{} has performed {} events in one minute", world.things[plan.subject()].name,
                                       limits.minute_events + things),
                           plan.verb);
    }
    if (engine.state.history.size() >= limits.events) {
        engine.budget.halt("events", fmt::format("the run has {} events", limits.events), plan.verb);
    }
    check_memory(engine, plan.verb);
}

Causes gather_causes(const Plan& plan, Casting& casting) {
    Causes causes = plan.causes;
    const auto is_new = [&](Page page, std::size_t among) {
        return page != 0 && std::ranges::count(std::span(causes).first(among), page, &Cause::page) == 0;
    };
    for (const Value& word : casting.cast) {
        if (is_new(word.page(), causes.size())) {
            causes.push_back({word.page(), Cause::Kind::about});
        }
    }
    std::ranges::sort(casting.enablers);
    const std::size_t others = causes.size();
    for (const Page page : casting.enablers) {
        if (is_new(page, others) && (causes.empty() || causes.back().page != page)) {
            causes.push_back({page, Cause::Kind::enabled});
        }
    }
    return causes;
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
    }
}

/// Keeps the values that the event's text shows. Plain words and sockets need no keeping.
void keep_text(Engine& engine, const Scope& scope) {
    const ScriptId text = engine.world.verbs[scope.verb].text;
    for (const Node& part : engine.world.scripts[text].root.operands) {
        if (part.op != Op::constant && part.op != Op::socket) {
            const std::optional<Value> shown = engine.eval.value(text, part, scope);
            engine.state.history.add_word(shown ? *shown : Value::of_text("?"));
        }
    }
}

void queue_repeat(Engine& engine, const Plan& plan) {
    if (plan.repeats > 0) {
        Plan again = plan;
        --again.repeats;
        again.origin = Origin::repeat;
        again.due = engine.state.now + engine.world.verbs[plan.verb].prepare;
        queue(engine, std::move(again));
    }
}

} // namespace

void perform(Engine& engine, const Plan& plan, Casting& casting) {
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
    const Causes causes = gather_causes(plan, casting);
    scope.event = state.history.append(
        {plan.id != 0 ? plan.id : state.plans.take_id(), state.now, plan.verb, subject, stage, plan.origin},
        scope.cast.subspan(1), causes, witnesses);
    state.knowledge.catch_up(state.history);
    keep_text(engine, scope);
    if (travels && plan.verb == depart_for) {
        depart(engine, plan, scope.cast[1].thing(), page);
    }

    if (!run_statements(engine, verb.effects, scope)) {
        state.history.mark_newest_failed();
        engine.tell(&Observer::performed, page);
        return;
    }
    queue_repeat(engine, plan);
    engine.tell(&Observer::performed, page);
    react(engine, scope, witnesses);
    spread_hearsay(engine, scope, witnesses);
}

} // namespace dramaturg
