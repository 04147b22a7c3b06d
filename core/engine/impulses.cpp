#include "core/engine/impulses.h"

#include "core/engine/cues.h"
#include "core/engine/pastimes.h"
#include "core/engine/race.h"
#include "core/engine/trying.h"

namespace dramaturg {
namespace {

using Tested = ImpulseMemo::Status;

/// Call it when each has been refused, or has no weight, by a memo that holds.
[[gnu::noinline]] void note_dead_end(const Engine& engine, Impulses& impulses, Origin origin) {
    Footprint footprint;
    impulses.draws.clear();
    for (const ImpulseMemo& known : impulses.all) {
        if (origin == Origin::urge) {
            footprint.add(known.weighing.footprint);
        }
        if (known.weight > 0) {
            footprint.add(known.testing.footprint);
            if (impulses.draws.empty()) {
                impulses.draws.push_back(race_key(origin));
            }
            std::ranges::copy(known.draws, std::back_inserter(impulses.draws));
        }
    }
    impulses.dead_end = engine.state.memo_of(footprint);
}

/// Nearly all that an idle actor tries is out of the question, and then its order does not matter.
[[gnu::noinline]] VerbId follow_impulse(Engine& engine, ThingId actor, Impulses& impulses, Origin origin,
                                        std::span<const VerbId> started) {
    const bool is_away = is_nowhere(engine, actor);
    const bool may_idle = origin == Origin::urge && engine.world.idle > 0;
    Impulse* const first = engine.runners.data();
    Impulse* last = first;
    bool has_any = false;
    bool has_hope = engine.explains;
    std::uint32_t place = 0;
    for (ImpulseMemo& known : impulses.all) {
        ++place;
        if (known.weight <= 0 || (!started.empty() && std::ranges::count(started, known.verb) > 0)) {
            continue;
        }
        has_any = true;
        if (is_away && !engine.explains && !engine.world.verbs[known.verb].system) {
            continue;
        }
        if (known.status != Tested::refused || is_away || !engine.state.still_holds(known.testing)) {
            known.status = Tested::untested;
            has_hope = has_hope || !known.has_screen || screen_impulse(engine, known, actor).passes();
        }
        if (known.status != Tested::refused || !known.draws.empty()) {
            *last++ = {known.verb, place - 1, known.weight, known.lane};
        }
    }
    if (has_any) {
        engine.luck.pass(actor, race_key(origin));
        if (may_idle) {
            *last++ = {{}, 0, engine.world.idle};
        }
        if (has_hope || may_idle) {
            return race_impulses(engine, actor, impulses, {first, last}, origin);
        }
    }
    for (const Impulse& runner : std::span(first, last)) {
        engine.luck.counts(actor).add(impulses.all[runner.place].draws);
    }
    if (!is_away && started.empty()) {
        note_dead_end(engine, impulses, origin);
    }
    return {};
}

/// If it is still a dead end, its draws are counted.
[[gnu::always_inline]] inline bool passes_dead_end(Engine& engine, ThingId actor, Impulses& impulses,
                                                   std::span<const VerbId> started) {
    if (!engine.state.still_holds(impulses.dead_end) || !started.empty() || is_nowhere(engine, actor)) {
        impulses.dead_end.footprint.spoil();
        return false;
    }
    engine.luck.counts(actor).add(impulses.draws);
    return true;
}

ImpulseMemo fresh_memo(const World& world, VerbId verb, double weight = 0) {
    return {.verb = verb,
            .has_screen = world.verbs[verb].subject_tests != 0,
            .weight = weight,
            .lane = world.verbs[verb].hash};
}

Impulses fresh_urges(const World& world) {
    Impulses urges;
    urges.all.reserve(world.urges.size());
    std::ranges::transform(world.urges, std::back_inserter(urges.all),
                           [&](VerbId verb) { return fresh_memo(world, verb); });
    return urges;
}

Impulses fresh_lexicon(const World& world, LexiconId id) {
    const Lexicon& lexicon = world.lexicons[id];
    Impulses verbs;
    verbs.all.reserve(lexicon.verbs.size());
    std::ranges::transform(lexicon.verbs, std::back_inserter(verbs.all),
                           [&](const Lexicon::Entry& entry) { return fresh_memo(world, entry.verb, entry.weight); });
    return verbs;
}

/// Whether its weight can never change. That of `if subject == @ann and … else 0` cannot for anybody else.
bool is_settled(const ImpulseMemo& urge) { return urge.weighing.footprint.is_empty(); }

[[gnu::noinline]] void weigh_urge(Engine& engine, ThingId actor, ImpulseMemo& urge) {
    const std::array cast{Value(actor)};
    const Scope scope{.verb = urge.verb, .cast = cast};
    const ScriptId script = engine.world.verbs[urge.verb].urge;
    if (engine.explains) {
        engine.tell(&Observer::scoring, script, scope);
    }
    engine.eval.footprint() = {};
    urge.weight = engine.eval.number(script, scope).value_or(0);
    urge.weighing = engine.state.memo_of(engine.eval.footprint());
}

[[gnu::noinline]] void weigh_urges(Engine& engine, ThingId actor, Impulses& urges) {
    bool has_settled = false;
    for (ImpulseMemo& urge : urges.all) {
        if (!is_settled(urge) && !engine.state.still_holds(urge.weighing)) {
            weigh_urge(engine, actor, urge);
            has_settled = has_settled || is_settled(urge);
        }
    }
    if (has_settled) {
        std::erase_if(urges.all, [](const ImpulseMemo& urge) { return urge.weight <= 0 && is_settled(urge); });
        urges.are_settled = std::ranges::all_of(urges.all, is_settled);
    }
}

/// An observer that explains is told of every test, so it has no memos.
[[gnu::noinline]] VerbId follow_afresh(Engine& engine, ThingId actor, LexiconId lexicon,
                                       std::span<const VerbId> started) {
    Impulses fresh = lexicon ? fresh_lexicon(engine.world, lexicon) : fresh_urges(engine.world);
    if (!lexicon) {
        weigh_urges(engine, actor, fresh);
    }
    return follow_impulse(engine, actor, fresh, lexicon ? Origin::lexicon : Origin::urge, started);
}

} // namespace

VerbId follow_urges(Engine& engine, ThingId actor, std::span<const VerbId> started) {
    if (is_in_the_wings(engine, actor)) {
        return {};
    }
    if (engine.explains) {
        return follow_afresh(engine, actor, {}, started);
    }
    std::optional<Impulses>& urges = engine.impulse_memos[actor.index].urges;
    if (!urges) [[unlikely]] {
        urges = fresh_urges(engine.world);
    }
    if (urges->all.empty() || passes_dead_end(engine, actor, *urges, started)) {
        return {};
    }
    if (!urges->are_settled) {
        weigh_urges(engine, actor, *urges);
    }
    return follow_impulse(engine, actor, *urges, Origin::urge, started);
}

VerbId follow_lexicon(Engine& engine, ThingId actor, std::span<const VerbId> started) {
    const LexiconId id = lexicon_of(engine.world, engine.state.facts, actor);
    if (!id || (is_in_the_wings(engine, actor) && !engine.world.lexicons[id].cosmetic)) {
        return {};
    }
    if (engine.explains) {
        return follow_afresh(engine, actor, id, started);
    }
    ImpulseMemos& memos = engine.impulse_memos[actor.index];
    if (std::exchange(memos.lexicon, id) != id) [[unlikely]] {
        memos.of_lexicon = fresh_lexicon(engine.world, id);
    }
    return passes_dead_end(engine, actor, memos.of_lexicon, started)
               ? VerbId()
               : follow_impulse(engine, actor, memos.of_lexicon, Origin::lexicon, started);
}

} // namespace dramaturg
