#include "core/engine/impulses.h"

#include "core/engine/cues.h"
#include "core/engine/eligibility.h"
#include "core/engine/pastimes.h"
#include "core/engine/performing.h"
#include "core/engine/travel.h"
#include "core/syntax/hash.h"

namespace dramaturg {
namespace {

using Tested = ImpulseMemo::Status;

void note_refusal(const Engine& engine, ImpulseMemo& known, bool draws) {
    known.status = Tested::refused;
    known.testing = engine.state.memo_of(engine.eval.footprint());
    known.luck_key = draws ? shuffle_key(engine.world.verbs[known.verb]) : 0;
}

/// Stands for the casting, whose draw the later ones count.
void pass_refused(Engine& engine, const ImpulseMemo& known, ThingId actor) {
    if (known.luck_key != 0) {
        engine.luck.pass(actor, known.luck_key);
    }
}

Verdict screen_impulse(Engine& engine, ImpulseMemo& known, ThingId actor) {
    const auto [verdict, proven] = screen(engine, known.verb, actor);
    if (verdict.passes()) {
        known.status = Tested::screened;
        known.testing.footprint = engine.eval.footprint();
        known.proven = proven;
    } else {
        note_refusal(engine, known, engine.world.verbs[known.verb].sockets.size() > 1);
    }
    return verdict;
}

/// Whether every cast was turned down, so that their order made no difference.
bool is_of_every_cast(const Verb& verb, Verdict verdict) {
    using enum Verdict::Reason;
    return (verdict.reason >= no_candidate && verdict.reason <= requirement) || (verdict.reason == cooling && !verb.at);
}

bool cast_and_perform(Engine& engine, ImpulseMemo& known, ThingId subject, Origin origin) {
    const Plan plan = open_plan(engine, known.verb, subject, origin);
    const std::size_t drawn = engine.luck.counts(subject).total();
    engine.eval.footprint() = known.testing.footprint;
    Casting casting;
    casting.proven = known.proven;
    const Verdict verdict = test_plan(engine, plan, casting);
    if (verdict.passes()) {
        perform(engine, plan, casting);
        return true;
    }
    if (is_of_every_cast(engine.world.verbs[known.verb], verdict) &&
        engine.state.facts.stage_of(subject) != engine.world.nowhere()) {
        note_refusal(engine, known, engine.luck.counts(subject).total() != drawn);
    }
    return verdict.reason == Verdict::Reason::elsewhere && !is_in_the_wings(engine, subject) &&
           run_errand(engine, plan, casting.cast, verdict.who);
}

bool try_impulse(Engine& engine, ImpulseMemo& known, ThingId subject, Origin origin) {
    if (known.status == Tested::untested) {
        if (const Verdict refusal = screen_impulse(engine, known, subject); !refusal.passes() && engine.explains) {
            const Plan plan = open_plan(engine, known.verb, subject, origin);
            engine.tell(&Observer::plan_tested, plan, std::span<const Value>(plan.cast), refusal);
        }
    }
    if (known.status == Tested::refused) {
        pass_refused(engine, known, subject);
        return false;
    }
    return cast_and_perform(engine, known, subject, origin);
}

constexpr std::uint64_t race_key(Origin origin) {
    constexpr std::uint64_t urge_key = luck_key(hash_name(""), "urge");
    constexpr std::uint64_t lexicon_key = luck_key(hash_name(""), "lexicon");
    return origin == Origin::urge ? urge_key : lexicon_key;
}

VerbId race_impulses(Engine& engine, ThingId actor, std::span<ImpulseMemo> all, std::span<const std::uint32_t> places,
                     Origin origin) {
    Few<Impulse> impulses;
    for (const std::uint32_t place : places) {
        impulses.push_back({all[place].verb, place, all[place].weight});
    }
    if (origin == Origin::urge && engine.world.idle > 0) {
        impulses.push_back({{}, 0, engine.world.idle});
    }
    const std::span runners(impulses);
    if (runners.size() > 1) {
        const std::uint64_t race = engine.luck.last_drawn(actor, race_key(origin));
        for (Impulse& runner : runners) {
            runner.time = race_time(runner.weight, fold(race, runner.verb ? engine.world.verbs[runner.verb].hash : 0));
        }
    }
    const auto is_quicker = [](const Impulse& a, const Impulse& b) {
        return a.time < b.time || (a.time == b.time && a.verb < b.verb);
    };
    // The quickest is usually performed, so the rest are put in order only if they are wanted.
    std::iter_swap(runners.begin(), std::ranges::min_element(runners, is_quicker));
    if (engine.explains) {
        std::ranges::sort(runners, is_quicker);
        engine.tell(&Observer::impulses_weighed, std::span<const Impulse>(runners), origin);
    }
    for (std::size_t next = 0; next < runners.size(); ++next) {
        if (next == 1) {
            std::ranges::sort(runners.subspan(1), is_quicker);
        }
        if (const Impulse& impulse = runners[next];
            !impulse.verb || try_impulse(engine, all[impulse.place], actor, origin)) {
            return impulse.verb;
        }
    }
    return {};
}

/// Nearly all that an idle actor tries is out of the question, and then its order does not matter.
VerbId follow_impulse(Engine& engine, ThingId actor, std::span<ImpulseMemo> all, Origin origin,
                      std::span<const VerbId> started) {
    const bool is_nowhere = engine.state.facts.stage_of(actor) == engine.world.nowhere();
    Few<std::uint32_t, 16> places;
    bool has_any = false;
    bool has_hope = engine.explains;
    for (std::uint32_t place = 0; place < all.size(); ++place) {
        ImpulseMemo& known = all[place];
        if (known.weight <= 0 || (!started.empty() && std::ranges::count(started, known.verb) > 0)) {
            continue;
        }
        has_any = true;
        if (is_nowhere && !engine.explains && !engine.world.verbs[known.verb].system) {
            continue;
        }
        if (known.status != Tested::refused || is_nowhere || !engine.state.still_holds(known.testing)) {
            known.status = Tested::untested;
            has_hope = has_hope || screen_impulse(engine, known, actor).passes();
        }
        if (known.status != Tested::refused || known.luck_key != 0) {
            places.push_back(place);
        }
    }
    if (!has_any) {
        return {};
    }
    engine.luck.pass(actor, race_key(origin));
    if (has_hope || (origin == Origin::urge && engine.world.idle > 0)) {
        return race_impulses(engine, actor, all, places, origin);
    }
    for (const std::uint32_t place : places) {
        engine.luck.pass(actor, all[place].luck_key);
    }
    return {};
}

std::vector<ImpulseMemo> fresh_urges(const World& world) {
    std::vector<ImpulseMemo> urges;
    urges.reserve(world.urges.size());
    std::ranges::transform(world.urges, std::back_inserter(urges), [](VerbId verb) { return ImpulseMemo{verb}; });
    return urges;
}

std::vector<ImpulseMemo> fresh_lexicon(const Lexicon& lexicon) {
    std::vector<ImpulseMemo> verbs;
    verbs.reserve(lexicon.verbs.size());
    std::ranges::transform(lexicon.verbs, std::back_inserter(verbs), [](const Lexicon::Entry& entry) {
        return ImpulseMemo{.verb = entry.verb, .weight = entry.weight};
    });
    return verbs;
}

/// `if subject == @ann and … else 0` is so for anybody else.
bool is_dead(const ImpulseMemo& urge) { return urge.weight <= 0 && urge.weighing.footprint.is_empty(); }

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

VerbId follow_strongest(Engine& engine, ThingId actor, std::vector<ImpulseMemo>& urges,
                        std::span<const VerbId> started) {
    bool has_dead = false;
    for (ImpulseMemo& urge : urges) {
        if (!urge.weighing.footprint.is_empty() && !engine.state.still_holds(urge.weighing)) {
            weigh_urge(engine, actor, urge);
            has_dead = has_dead || is_dead(urge);
        }
    }
    if (has_dead) {
        std::erase_if(urges, is_dead);
    }
    return urges.empty() ? VerbId() : follow_impulse(engine, actor, urges, Origin::urge, started);
}

} // namespace

/// An observer that explains is told of every test, so it has no memos.
VerbId follow_urges(Engine& engine, ThingId actor, std::span<const VerbId> started) {
    if (is_in_the_wings(engine, actor)) {
        return {};
    }
    std::optional<std::vector<ImpulseMemo>> fresh;
    std::optional<std::vector<ImpulseMemo>>& urges = engine.explains ? fresh : engine.impulse_memos[actor.index].urges;
    if (!urges) {
        urges = fresh_urges(engine.world);
    }
    return follow_strongest(engine, actor, *urges, started);
}

VerbId follow_lexicon(Engine& engine, ThingId actor, std::span<const VerbId> started) {
    const LexiconId id = lexicon_of(engine.world, engine.state.facts, actor);
    if (!id || (!engine.world.lexicons[id].cosmetic && is_in_the_wings(engine, actor))) {
        return {};
    }
    if (engine.explains) {
        std::vector<ImpulseMemo> fresh = fresh_lexicon(engine.world.lexicons[id]);
        return follow_impulse(engine, actor, fresh, Origin::lexicon, started);
    }
    ImpulseMemos& memos = engine.impulse_memos[actor.index];
    if (std::exchange(memos.lexicon, id) != id) {
        memos.of_lexicon = fresh_lexicon(engine.world.lexicons[id]);
    }
    return follow_impulse(engine, actor, memos.of_lexicon, Origin::lexicon, started);
}

bool perform_unplanned(Engine& engine, VerbId verb, ThingId subject, Origin origin) {
    ImpulseMemo once{verb};
    return try_impulse(engine, once, subject, origin);
}

} // namespace dramaturg
