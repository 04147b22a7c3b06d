#include "core/engine/minute.h"

#include "core/engine/audience.h"
#include "core/engine/cues.h"
#include "core/engine/memory.h"
#include "core/engine/performing.h"
#include "core/engine/player.h"
#include "core/engine/queueing.h"
#include "core/engine/schemes.h"
#include "core/engine/statuses.h"
#include "core/engine/travel.h"
#include "core/engine/turns.h"
#include "core/world/hash.h"

namespace dramaturg {
namespace {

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
    for (const VerbId id : engine.world.occurrences) {
        const Verb& verb = engine.world.verbs[id];
        const Occurrence occurs = verb.occurs.value_or(Occurrence());
        if (!engine.state.spent.contains(id) &&
            comes_up(occurs.chance, engine.luck.draw(fate, luck_key(verb.hash, "occurs")), engine.state.roll) &&
            perform_unplanned(engine, id, fate, Origin::occurrence) && occurs.once) {
            engine.state.spent.insert(id);
        }
    }
}

void fade_traits(Engine& engine) {
    Facts& facts = engine.state.facts;
    for (const TraitId id : engine.world.fading) {
        const Trait& trait = engine.world.traits[id];
        for (const ThingId thing : trait.things.ids()) {
            const double value = facts.get(id, thing).number();
            if (value == trait.initial.number()) {
                continue;
            }
            const double faded = value + ((trait.initial.number() - value) * trait.fades);
            facts.keep(id, thing, std::isfinite(faded) ? Value::of_number(faded) : trait.initial);
        }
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

void begin_minute(Engine& engine) {
    const Date date = engine.world.date(engine.state.now);
    engine.phase = date.phase;
    engine.luck.start_minute(engine.state.now);
    engine.budget.start_minute();
    std::ranges::fill(engine.deeds, Engine::Deeds());
    engine.at_once.clear();
    engine.stirred.clear();
    engine.fulfilled.clear();
    engine.ends_now = false;
    if (engine.state.now == 0) {
        take_rolls(engine, 0);
        engine.tell(&Observer::part_begins, Part::opening);
        enter_backstory(engine);
        run_alone(engine, engine.world.opening);
    }
    if (const auto [first, last] = engine.forced.equal_range(engine.state.now); first != last) {
        engine.tell(&Observer::part_begins, Part::what_if);
        std::for_each(first, last, [&](const auto& forced) { run_alone(engine, forced.second, Origin::forced); });
    }
    if (date.starts_phase) {
        engine.tell(&Observer::part_begins, Part::phase_start);
        run_alone(engine, engine.world.phases[date.phase].on_start);
    }
}

void play_minute(Engine& engine) {
    const World& world = engine.world;
    const Date date = world.date(engine.state.now);
    const auto begin = [&](Part part) { engine.tell(&Observer::part_begins, part); };

    begin_minute(engine);
    begin(Part::fates_turn);
    if (!engine.cued.empty()) {
        give_cues(engine);
    }
    perform_fates_plans(engine, Plans::all);

    begin(Part::turns);
    const Things order = turn_order(engine);
    engine.tell(&Observer::order_is_set, std::span<const ThingId>(order));
    action_cycle(engine, order);
    begin(Part::urgent_round);
    urgent_rounds(engine, order);
    begin(Part::travel);
    plan_journeys(engine);
    begin(Part::occurrences);
    perform_occurrences(engine);

    begin(Part::closing);
    advance_schemes(engine);
    for (const SharedPlan& plan : engine.state.plans.remove_expired(engine.state.now)) {
        engine.tell(&Observer::plan_expired, *plan);
        end_step(engine, *plan, {});
    }
    settle(engine);
    fade_traits(engine);
    fade_memories(engine);
    if (date.ends_phase) {
        run_alone(engine, world.phases[date.phase].on_end);
    }
    end_statuses_of_minute(engine);
}

} // namespace dramaturg
