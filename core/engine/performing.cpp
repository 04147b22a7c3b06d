#include "core/engine/performing.h"

#include "core/engine/audience.h"
#include "core/engine/eligibility.h"
#include "core/engine/queueing.h"
#include "core/engine/reactions.h"
#include "core/engine/travel.h"
#include "core/world/hash.h"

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
        for (const std::uint32_t place : verb.occupies) {
            if (engine.world.is_actor(cast[place].thing())) {
                hold(cast[place].thing());
            }
        }
    }
}

/// Keeps which variant of the text was drawn, if there are any; then the values that it shows, apart from plain words
/// and sockets; then, if there is a player, a list of all its values as they read them.
void keep_text(Engine& engine, const Scope& scope) {
    const Verb& verb = engine.world.verbs[scope.verb];
    Historybook& history = engine.state.history;
    ScriptId text = verb.text;
    if (!verb.variants.empty()) {
        const std::size_t variant =
            below(verb.variants.size(), engine.luck.draw(scope.actor(), luck_key(verb.hash, "variant")));
        history.add_word(Value::of_number(static_cast<double>(variant)));
        text = verb.variants[variant];
    }
    Luck::Counts drawn = engine.eval.player ? engine.luck.counts(scope.actor()) : Luck::Counts();
    bool failed = false;
    for (const Node& part : engine.world.scripts[text].root.operands) {
        if (part.op != Op::constant && part.op != Op::socket) {
            const std::optional<Value> shown = engine.eval.value(text, part, scope);
            history.add_word(shown ? *shown : Value::of_text("?"));
            failed = failed || !shown;
        }
    }
    if (engine.eval.player) {
        std::swap(drawn, engine.luck.counts(scope.actor()));
        engine.eval.quiet = failed;
        history.add_word(Value::of_list(engine.eval.parts_for_player(text, scope)));
        engine.eval.quiet = false;
        engine.luck.counts(scope.actor()) = std::move(drawn);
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
        state.history.mark_newest_failed(engine.eval.outcome());
        engine.tell(&Observer::performed, page);
        return;
    }
    queue_repeat(engine, plan);
    engine.tell(&Observer::performed, page);
    engine.heed_ending();
    react(engine, scope, witnesses);
    spread_hearsay(engine, scope, witnesses);
}

} // namespace

void perform(Engine& engine, const Plan& plan, Casting& casting) {
    perform_alone(engine, plan, casting);
    perform_at_once(engine);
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
