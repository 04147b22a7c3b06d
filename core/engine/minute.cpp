#include "core/engine/minute.h"

#include "core/engine/audience.h"
#include "core/engine/cues.h"
#include "core/engine/director.h"
#include "core/engine/game_calls.h"
#include "core/engine/memory.h"
#include "core/engine/performing.h"
#include "core/engine/player.h"
#include "core/engine/queueing.h"
#include "core/engine/schemes.h"
#include "core/engine/statuses.h"
#include "core/engine/travel.h"
#include "core/engine/trying.h"
#include "core/engine/turns.h"
#include "core/syntax/hash.h"

namespace dramaturg {
namespace {

using Rest = Pause::Rest;

/// Tells whether she performed any.
bool perform_fates_plans(Engine& engine, Plans which) {
    bool performed = false;
    while (perform_first_eligible(engine, fate, which)) {
        performed = true;
    }
    return performed;
}

/// Statements that belong to no event.
void run_alone(Engine& engine, ScriptId script, Origin origin = Origin::script, const Scope& scope = {}) {
    run_statements(engine, script, scope, origin);
    engine.heed_ending();
    perform_at_once(engine);
    if (!engine.fulfilled.empty()) {
        settle(engine);
    }
}

void action_cycle(Engine& engine, std::span<const ThingId> order) {
    const ScriptId after_turn = engine.phase ? engine.world.phases[engine.phase].after_turn : ScriptId();
    for (const ThingId actor : order) {
        const ThingId stage = engine.world.statuses ? engine.state.facts.stage_of(actor) : ThingId();
        const auto notes = static_cast<std::uint32_t>(engine.state.history.status_notes().size());
        engine.progress.turn = actor;
        engine.tell(&Observer::turn_begins, actor);
        take_turn(engine, actor);
        if (after_turn) {
            const std::array cast{Value(actor)};
            run_alone(engine, after_turn, Origin::script, {.cast = cast});
        }
        if (!engine.state.lapsing.empty()) {
            end_statuses_of_turn(engine, actor, stage, notes);
        }
        engine.tell(&Observer::turn_ends);
    }
}

void urgent_rounds(Engine& engine, std::span<const ThingId> order) {
    for (bool performed = true; performed && engine.state.plans.has_urgent();) {
        const PlanId next = engine.state.plans.next_id();
        performed = perform_fates_plans(engine, Plans::urgent);
        engine.budget.spend(order.size());
        for (const ThingId actor : order) {
            if (engine.state.facts.is_awake(actor) && perform_first_eligible(engine, actor, Plans::urgent)) {
                performed = true;
            }
        }
        // An urgent scheme whose step was dropped may have queued another.
        performed = performed || engine.state.plans.next_id() != next;
    }
}

void perform_occurrences(Engine& engine) {
    for (std::size_t place = 0; place < engine.world.occurrences.size(); ++place) {
        const VerbId id = engine.world.occurrences[place];
        const Verb& verb = engine.world.verbs[id];
        const Occurrence occurs = verb.occurs.value_or(Occurrence());
        // No other draw has this key, so one that cannot matter need not be counted.
        if (!engine.state.spent.contains(id) &&
            (occurs.chance >= 100 ||
             comes_up(occurs.chance, engine.luck.draw(fate, luck_key(verb.hash, "occurs")), engine.state.roll)) &&
            perform_occurrence(engine, place) && occurs.once) {
            engine.state.spent.insert(id);
        }
    }
}

void make_move(Engine& engine) {
    const auto nudges =
        std::ranges::equal_range(engine.direction->steering.nudges, engine.state.now, {}, &Nudge::minute);
    const auto nudge = std::ranges::find_if(nudges, [](const Nudge& one) { return !one.move.empty(); });
    if (nudge == nudges.end()) {
        return;
    }
    const auto is_meant = [&](const DirectorsMove& one) {
        return engine.world.verbs[one.verb].first_id() == nudge->move;
    };
    // A game that goes on from a pause may have had the move already.
    const auto pages =
        std::views::iota(engine.state.history.first_page_from(nudge->minute), engine.state.history.size() + 1);
    if (const auto move = std::ranges::find_if(engine.world.moves, is_meant);
        move != engine.world.moves.end() &&
        std::ranges::none_of(pages, [&](Page page) { return engine.state.history[page].origin == Origin::director; })) {
        perform_unplanned(engine, move->verb, fate, Origin::director);
    }
}

void clear_minute(Engine& engine, bool is_before_minute = false) {
    engine.phase = engine.world.phases.empty() ? PhaseId() : engine.world.date(engine.state.now).phase;
    engine.state.facts.start_minute();
    engine.start_luck(is_before_minute);
    engine.budget.start_minute();
    std::ranges::fill(engine.deeds, Engine::Deeds());
    engine.progress = {};
    engine.at_once.clear();
    engine.stirred.clear();
    engine.fulfilled.clear();
    engine.ends_now = false;
}

/// Tells whether it was still to be opened.
bool open_story(Engine& engine) {
    if (engine.state.now != 0 || std::exchange(engine.state.has_opened, true)) {
        return false;
    }
    take_rolls(engine, 0);
    engine.tell(&Observer::part_begins, Part::opening);
    enter_backstory(engine);
    run_alone(engine, engine.world.opening);
    return true;
}

/// What comes before anybody acts, from `rest` on.
void prepare_minute(Engine& engine, Rest rest) {
    if (rest == Rest::opening) {
        open_story(engine);
        engine.progress.rest = Rest::phase_start;
        if (const auto [first, last] = engine.forced.equal_range(engine.state.now); first != last) {
            engine.tell(&Observer::part_begins, Part::what_if);
            std::for_each(first, last, [&](const auto& forced) { run_alone(engine, forced.second, Origin::forced); });
        }
    }
    if (rest <= Rest::phase_start && engine.phase && engine.world.date(engine.state.now).starts_phase) {
        engine.progress.rest = Rest::fates_turn;
        engine.tell(&Observer::part_begins, Part::phase_start);
        run_alone(engine, engine.world.phases[engine.phase].on_start);
    }
}

void take_up_minute(Engine& engine, const Pause& pause) {
    clear_minute(engine);
    engine.progress = {.rest = pause.rest, .turn = pause.turn, .at_once = pause.at_once};
    engine.tell(&Observer::part_begins, Part::game);
    if (pause.rest != Rest::nothing) {
        finish_event(engine, pause);
        prepare_minute(engine, pause.rest);
    }
}

/// A turn in which the player was asked what to do is still to be taken, and one in which they reacted is over.
std::span<const ThingId> turns_after(const Pause& pause, std::span<const ThingId> order) {
    if (pause.rest != Rest::turns) {
        return order;
    }
    const auto paused = std::ranges::find(order, pause.turn);
    if (paused == order.end()) {
        return {};
    }
    return {pause.event == 0 ? paused : paused + 1, order.end()};
}

void close_minute(Engine& engine) {
    advance_schemes(engine);
    for (const SharedPlan& plan : engine.state.plans.remove_expired(engine.state.now)) {
        engine.tell(&Observer::plan_expired, *plan);
        end_step(engine, *plan, {});
    }
    settle(engine);
    std::ranges::for_each(engine.world.fading, [&](TraitId trait) { engine.state.facts.fade(trait); });
    fade_memories(engine);
    engine.progress.rest = Rest::statuses;
    if (engine.phase && engine.world.date(engine.state.now).ends_phase) {
        run_alone(engine, engine.world.phases[engine.phase].on_end);
    }
}

} // namespace

Things turn_order(Engine& engine) {
    if (engine.phase && engine.world.phases[engine.phase].seam) {
        return {};
    }
    if (const ScriptId script = engine.phase ? engine.world.phases[engine.phase].order : ScriptId()) {
        if (auto order = list_actors(engine, script, {})) {
            order->resize(order->size() - std::ranges::remove(*order, fate).size());
            return std::move(*order);
        }
    }
    const auto everyone = engine.world.actors().ids();
    return {everyone.begin(), everyone.end()};
}

void take_calls_before_minute(Engine& engine) {
    for (bool is_announced = false; const GameCall* call = due_call(engine);) {
        clear_minute(engine, true);
        if (call->kind == GameCall::Kind::perform && open_story(engine)) {
            is_announced = false;
        }
        if (!std::exchange(is_announced, true)) {
            engine.tell(&Observer::part_begins, Part::game);
        }
        if (due_call(engine) != nullptr) {
            engine.start_luck(true, engine.state.moment + 1);
            take_call(engine, true);
        }
        if (engine.state.ending) {
            throw Curtain();
        }
    }
}

void begin_minute(Engine& engine) {
    take_calls_before_minute(engine);
    clear_minute(engine);
    ++engine.state.moment;
    prepare_minute(engine, Rest::opening);
}

void play_minute(Engine& engine) {
    const std::optional<Pause> pause = std::exchange(engine.state.pause, std::nullopt);
    if (pause) {
        take_up_minute(engine, *pause);
    } else {
        take_calls_before_minute(engine);
        direct(engine);
        begin_minute(engine);
    }
    const auto begins = [&](Rest rest, Part part) {
        const bool is_to_come = !pause || rest >= pause->rest;
        if (is_to_come) {
            engine.progress.rest = rest;
            engine.tell(&Observer::part_begins, part);
        }
        return is_to_come;
    };

    if (begins(Rest::fates_turn, Part::fates_turn)) {
        if (!engine.cued.empty()) {
            give_cues(engine);
        }
        make_move(engine);
        perform_fates_plans(engine, Plans::all);
    }
    const bool has_turns = begins(Rest::turns, Part::turns);
    const Things order = !pause || pause->rest <= Rest::urgent_round ? turn_order(engine) : Things();
    if (has_turns) {
        engine.tell(&Observer::order_is_set, std::span<const ThingId>(order));
        action_cycle(engine, pause ? turns_after(*pause, order) : std::span(order));
    }
    if (begins(Rest::urgent_round, Part::urgent_round)) {
        urgent_rounds(engine, order);
        engine.tell(&Observer::part_begins, Part::travel);
        plan_journeys(engine);
        begins(Rest::closing, Part::occurrences);
        perform_occurrences(engine);
    }
    if (begins(Rest::closing, Part::closing)) {
        close_minute(engine);
    }
    if (!pause || pause->rest <= Rest::statuses) {
        end_statuses_of_minute(engine);
    }
}

} // namespace dramaturg
