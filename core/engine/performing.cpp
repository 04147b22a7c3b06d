#include "core/engine/performing.h"

#include "core/engine/audience.h"
#include "core/engine/behaviours.h"
#include "core/engine/causes.h"
#include "core/engine/commands.h"
#include "core/engine/cues.h"
#include "core/engine/eligibility.h"
#include "core/engine/hearsay.h"
#include "core/engine/pastimes.h"
#include "core/engine/queueing.h"
#include "core/engine/reactions.h"
#include "core/engine/routes.h"
#include "core/engine/schemes.h"
#include "core/engine/travel.h"
#include "core/state/groups.h"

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

void occupy_actor(Engine& engine, ThingId actor, Minute until, bool is_pastime) {
    State& state = engine.state;
    const bool gives_way = !state.pastimes.empty() && is_passing_time(engine, actor);
    if (is_pastime && (gives_way || state.facts.free_from(actor) <= state.now)) {
        state.pastimes[actor] = until;
        engine.deeds[actor.index].took_up_pastime = true;
    } else if (gives_way) {
        state.pastimes.erase(actor);
    }
    state.facts.keep(field::occupied_until, actor,
                     Value::of_number(gives_way ? until : std::max(state.facts.free_from(actor), until)));
}

void occupy(Engine& engine, const Verb& verb, const Casting& casting, bool is_pastime) {
    const World& world = engine.world;
    const auto hold = [&](ThingId thing) {
        if (world.is_actor(thing)) {
            occupy_actor(engine, thing, std::min(engine.state.now + verb.duration, never), is_pastime);
        }
    };
    hold(casting.cast[0].thing());
    if (verb.occupies_object) {
        hold(casting.cast[verb.object].thing());
    }
    for (const std::uint32_t place : verb.occupies) {
        for (const Value& word : words_in(casting.cast[place])) {
            const bool is_group = world.all(Sort::group).contains(word.thing());
            std::ranges::for_each(is_group ? members_of(world, engine.state.facts, word.thing()) : Things{word.thing()},
                                  hold);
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

/// If the event fails: the place of its outcome.
std::optional<std::uint16_t> take_effect(Engine& engine, const Verb& verb, const Scope& scope) {
    if (const std::optional<std::uint16_t> failure =
            verb.route ? follow_route(engine, *verb.route, scope) : std::nullopt) {
        return failure;
    }
    return run_statements(engine, verb.effects, scope) ? std::nullopt : std::optional(engine.executor.outcome());
}

void happen(Engine& engine, const Plan& plan, Casting& casting) {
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
    if (!verb.instant) {
        occupy(engine, verb, casting, casting.is_pastime || plan.is_pastime);
    }
    if (subject != fate && stage != engine.world.nowhere()) {
        state.facts.keep(field::owner, stage, Value(subject));
    }
    const std::span<const ThingId> all_there = whole_stage_as_witnesses(engine, scope);
    // Only those who may react or hear of something are gone through again.
    const Things witnesses = all_there.empty() ? find_witnesses(engine, scope)
                             : verb.roles.empty() && verb.sockets.size() == 1
                                 ? Things()
                                 : Things(all_there.begin(), all_there.end());
    const Causes causes = gather_causes(engine, plan, casting);
    scope.event =
        state.history.append({plan.id != 0 ? plan.id : state.plans.take_id(), state.now, plan.verb, subject, stage,
                              plan.origin, false, 0, launch_of(engine, plan.scheme)},
                             scope.cast.subspan(1), causes, all_there.empty() ? std::span(witnesses) : all_there);
    state.knowledge.catch_up(state.history);
    for (const Cause& cause : causes) {
        if (cause.kind == Cause::Kind::about) {
            state.history.prefetch_details(cause.page);
        }
    }
    engine.texts.keep_text(state.history, state.decks, scope);
    if (!verb.dialogue.empty()) {
        engine.texts.keep_dialogue(state.history, state.decks, scope);
    }
    if (travels && plan.verb == depart_for) {
        depart(engine, plan, scope.cast[1].thing(), page);
    }

    if (const std::optional<std::uint16_t> failure = plan.is_mimed ? std::nullopt : take_effect(engine, verb, scope)) {
        state.history.mark_newest_failed(*failure);
        end_step(engine, plan, {true, {page}});
        engine.tell(&Observer::performed, page);
        engine.heed_ending();
        return;
    }
    if (const PlanId again = queue_repeat(engine, plan); plan.scheme != 0 || plan.cue != 0) {
        end_step(engine, plan, {true, {page}, again});
    }
    if (!engine.cued.empty() && plan.cue == 0 && !plan.is_mimed) {
        forestall_cue(engine, {plan.verb, casting.cast}, page);
    }
    engine.tell(&Observer::performed, page);
    engine.heed_ending();
    react(engine, scope, witnesses);
    spread_hearsay(engine, scope, witnesses);
}

void perform_alone(Engine& engine, const Plan& plan, Casting& casting) {
    check_event_limits(engine, plan);
    note_causes(engine, plan.verb, casting);
    const Verb& verb = engine.world.verbs[plan.verb];
    if (!engine.state.held.empty() && !plan.is_mimed && plan.verb != arrive_at &&
        (!verb.instant || verb.has_behaviour)) {
        call_away(engine, plan.subject());
    }
    verb.has_behaviour ? start_behaviour(engine, plan, casting) : happen(engine, plan, casting);
}

} // namespace

void perform(Engine& engine, const Plan& plan, Casting& casting) {
    perform_alone(engine, plan, casting);
    perform_at_once(engine);
    if (is_unsettled(engine)) {
        settle(engine);
    }
}

void finish_event(Engine& engine, const Pause& pause) {
    const Historybook& history = engine.state.history;
    const auto cast_of = [&](Page page) {
        return history.words(page, engine.world.verbs[history[page].verb].sockets.size());
    };
    if (pause.event != 0) {
        const Page page = pause.telling != 0 ? pause.telling : pause.event;
        const Things witnesses(history.witnesses(page).begin(), history.witnesses(page).end());
        std::set<ThingId> hearers;
        const auto hearings = history.hearings();
        for (const Hearing& hearing : std::ranges::equal_range(hearings, page, {}, &Hearing::after)) {
            if (hearing.page == pause.event && hearing.is_news() && hearing.how != Hearing::How::taught) {
                hearers.insert(hearing.actor);
            }
        }
        react_from_pause(engine, {history[pause.event].verb, cast_of(pause.event), pause.event, pause.telling},
                         pause.telling != 0 ? Things(hearers.begin(), hearers.end()) : witnesses, pause.role);
        spread_hearsay(engine, {history[page].verb, cast_of(page), page}, witnesses);
    }
    perform_at_once(engine);
    settle(engine);
}

[[gnu::noinline]] void settle(Engine& engine) {
    for (settle_schemes(engine); !engine.fulfilled.empty(); settle_schemes(engine)) {
        for (const Scheming& behaviour : std::exchange(engine.fulfilled, {})) {
            if (conclude_behaviour(engine, behaviour)) {
                auto [plan, casting] = conclusion_of(behaviour);
                check_event_limits(engine, plan);
                happen(engine, plan, casting);
                perform_at_once(engine);
            }
        }
    }
}

void perform_at_once(Engine& engine) {
    // A chain may be thousands long, which is too deep to recurse.
    std::vector<Plan>& pending = engine.progress.at_once;
    while (!engine.at_once.empty() || !pending.empty()) {
        std::ranges::move(std::views::reverse(engine.at_once), std::back_inserter(pending));
        engine.at_once.clear();
        const Plan plan = std::move(pending.back());
        pending.pop_back();
        if (const std::uint64_t limit = engine.budget.limits().plans; pending.size() >= limit) {
            engine.budget.halt("plans", fmt::format("more than {} events are to be performed at once", limit),
                               plan.verb ? plan.verb : depart_for);
        }
        if (!plan.verb) {
            const Understanding command = understand(engine.world, plan.cast[1].text());
            if (auto deed = find_deed(engine, plan, command)) {
                perform_alone(engine, deed->plan, deed->casting);
            } else if (deed.error() == NoDeed::too_many_meanings) {
                engine.budget.halt("meanings", "a command that is to be obeyed has too many meanings",
                                   command.commands[0]->verb);
            }
        } else if (Casting casting; test_plan(engine, plan, casting).passes()) {
            perform_alone(engine, plan, casting);
        }
    }
}

} // namespace dramaturg
