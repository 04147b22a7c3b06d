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

[[gnu::noinline]] void look_at_event_limits(Engine& engine, const Plan& plan) {
    const Limits& limits = engine.budget.limits();
    const World& world = engine.world;
    const std::uint32_t launch = plan.scheme != 0 ? launch_of(engine, plan.scheme) : 0;
    const VerbId at_fault = launch != 0 ? engine.state.history.scheme_note(launch).scheme : plan.verb;
    const std::uint64_t things = world.actors().size() + world.all(Sort::prop).size() + world.stages().size();
    if (engine.deeds[plan.subject().index].events > limits.minute_events + things) {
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

/// Adding up the memory takes long, and a few events cannot add much to it.
void check_event_limits(Engine& engine, const Plan& plan) {
    constexpr Page pages_between_looks = 16;
    const Limits& limits = engine.budget.limits();
    const Page pages = engine.state.history.size();
    if (++engine.deeds[plan.cast[0].index()].events > limits.minute_events || pages >= limits.events ||
        pages % pages_between_looks == 0) {
        look_at_event_limits(engine, plan);
    }
}

[[gnu::noinline]] void occupy_among_pastimes(Engine& engine, ThingId actor, Minute until, bool is_pastime) {
    State& state = engine.state;
    const bool gives_way = is_passing_time(engine, actor);
    if (is_pastime && (gives_way || state.facts.free_from(actor) <= state.now)) {
        state.pastimes[actor] = until;
        engine.deeds[actor.index].took_up_pastime = true;
    } else if (gives_way) {
        state.pastimes.erase(actor);
    }
    state.facts.occupy(actor, gives_way ? until : std::max(state.facts.free_from(actor), until));
}

[[gnu::always_inline]] inline void occupy_actor(Engine& engine, ThingId actor, Minute until, bool is_pastime) {
    Facts& facts = engine.state.facts;
    is_pastime || !engine.state.pastimes.empty() ? occupy_among_pastimes(engine, actor, until, is_pastime)
                                                 : facts.occupy(actor, std::max(facts.free_from(actor), until));
}

[[gnu::noinline]] void occupy_others(Engine& engine, const Verb& verb, std::span<const Value> cast, Minute until,
                                     bool is_pastime) {
    const World& world = engine.world;
    const auto hold = [&](ThingId thing) {
        if (world.is_actor(thing)) {
            occupy_actor(engine, thing, until, is_pastime);
        }
    };
    if (verb.occupies_object) {
        hold(cast[verb.object].thing());
    }
    for (const std::uint32_t place : verb.occupies) {
        for (const Value& word : words_in(cast[place])) {
            const bool is_group = world.all(Sort::group).contains(word.thing());
            std::ranges::for_each(is_group ? members_of(world, engine.state.facts, word.thing()) : Things{word.thing()},
                                  hold);
        }
    }
}

void occupy(Engine& engine, const Verb& verb, std::span<const Value> cast, bool is_pastime) {
    const Minute until = std::min(engine.state.now + verb.duration, never);
    occupy_actor(engine, {cast[0].index()}, until, is_pastime);
    if (verb.occupies_object || !verb.occupies.empty()) {
        occupy_others(engine, verb, cast, until, is_pastime);
    }
}

/// Queues the plan again if it repeats, and lets its scheme or its storyboard know of the event.
[[gnu::noinline]] void follow_up(Engine& engine, const Plan& plan, const Casting& casting, Page page) {
    PlanId again = 0;
    if (plan.repeats != 0) {
        Plan copy = plan;
        --copy.repeats;
        copy.origin = Origin::repeat;
        copy.due = engine.state.now + engine.world.verbs[plan.verb].prepare;
        again = queue(engine, std::move(copy));
    }
    if (plan.scheme != 0 || plan.cue != 0) {
        end_step(engine, plan, {true, {page}, again});
    }
    if (!engine.cued.empty() && plan.cue == 0 && !plan.is_mimed) {
        forestall_cue(engine, {plan.verb, casting.cast}, page);
    }
}

/// If the event fails: the place of its outcome.
std::optional<std::uint16_t> take_effect(Engine& engine, const Verb& verb, const Scope& scope) {
    if (const std::optional<std::uint16_t> failure =
            verb.route ? follow_route(engine, *verb.route, scope) : std::nullopt) {
        return failure;
    }
    return run_statements(engine, verb.effects, scope) ? std::nullopt : std::optional(engine.executor.outcome());
}

[[gnu::noinline]] Page record_with_causes(Engine& engine, const Plan& plan, const Casting& casting, const Event& event,
                                          std::span<const ThingId> witnesses) {
    Historybook& history = engine.state.history;
    const Causes causes = gather_causes(engine, plan, casting);
    for (const Cause& cause : causes) {
        if (cause.kind == Cause::Kind::about) {
            history.prefetch_details(cause.page);
        }
    }
    return history.append(event, std::span(casting.cast).subspan(1), causes, witnesses);
}

void happen(Engine& engine, const Plan& plan, Casting& casting) {
    State& state = engine.state;
    const Verb& verb = engine.world.verbs[plan.verb];
    Scope scope{.verb = plan.verb, .cast = casting.cast};
    const ThingId subject{scope.cast[0].index()};
    const Page page = state.history.size() + 1;

    if (plan.verb == arrive_at && subject != fate) {
        arrive(engine, plan, scope.cast[1].thing(), page);
    }
    const ThingId stage = subject != fate ? state.facts.stage_of(subject) : stage_for(state.facts, verb, scope.cast);
    if (!verb.instant) {
        occupy(engine, verb, scope.cast, casting.is_pastime || plan.is_pastime);
    }
    if (subject != fate && stage != engine.world.nowhere()) {
        state.facts.hand_stage_to(stage, subject);
    }
    Witnesses finder;
    const std::span<const ThingId> witnesses = finder.find(engine, verb, scope);
    const Event event{plan.id != 0 ? plan.id : state.plans.take_id(),
                      state.now,
                      scope.verb,
                      subject,
                      stage,
                      plan.origin,
                      false,
                      0,
                      plan.scheme != 0 ? launch_of(engine, plan.scheme) : 0};
    const bool has_more_causes =
        verb.passes_news || plan.causes.size() > 1 || !casting.enablers.empty() || !casting.sources.empty();
    scope.event = has_more_causes ? record_with_causes(engine, plan, casting, event, witnesses)
                                  : state.history.append(event, scope.cast.subspan(1), plan.causes, witnesses);
    state.knowledge.catch_up(state.history);
    engine.texts.keep_text(state.history, state.decks, scope);
    if (!verb.dialogue.empty()) {
        engine.texts.keep_dialogue(state.history, state.decks, scope);
    }
    if (plan.verb == depart_for && subject != fate) {
        depart(engine, plan, scope.cast[1].thing(), page);
    }

    const std::optional<std::uint16_t> failure = plan.is_mimed ? std::nullopt : take_effect(engine, verb, scope);
    if (failure) [[unlikely]] {
        state.history.mark_newest_failed(*failure);
        end_step(engine, plan, {true, {page}});
    } else if (plan.repeats != 0 || plan.scheme != 0 || plan.cue != 0 || !engine.cued.empty()) {
        follow_up(engine, plan, casting, page);
    }
    engine.tell(&Observer::performed, page);
    engine.heed_ending();
    if (!failure && !verb.roles.empty()) {
        react(engine, scope, witnesses);
    }
    if (!failure && verb.passes_news) {
        spread_hearsay(engine, scope, witnesses);
    }
}

[[gnu::always_inline]] inline void perform_alone(Engine& engine, const Plan& plan, Casting& casting) {
    check_event_limits(engine, plan);
    const Verb& verb = engine.world.verbs[plan.verb];
    if (!verb.requirements.empty()) {
        note_causes(engine, plan.verb, casting);
    }
    if (!engine.state.held.empty() && !plan.is_mimed && plan.verb != arrive_at &&
        (!verb.instant || verb.has_behaviour)) {
        call_away(engine, plan.subject());
    }
    verb.has_behaviour ? start_behaviour(engine, plan, casting) : happen(engine, plan, casting);
}

} // namespace

void perform(Engine& engine, const Plan& plan, Casting& casting) {
    perform_alone(engine, plan, casting);
    if (!engine.at_once.empty() || !engine.progress.at_once.empty()) {
        perform_at_once(engine);
    }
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
