#include "core/engine/trying.h"

#include "core/engine/cues.h"
#include "core/engine/eligibility.h"
#include "core/engine/performing.h"
#include "core/engine/screening.h"
#include "core/engine/travel.h"

namespace dramaturg {
namespace {

void note_refusal(const Engine& engine, ImpulseMemo& known, std::span<const std::uint64_t> draws) {
    known.status = ImpulseMemo::Status::refused;
    known.testing = engine.state.memo_of(engine.eval.footprint());
    if (!std::ranges::equal(known.draws, draws)) {
        known.draws.assign(draws.begin(), draws.end());
    }
}

/// Whether every cast was turned down, so that their order made no difference.
bool is_of_every_cast(const Verb& verb, Verdict verdict) {
    using enum Verdict::Reason;
    return (verdict.reason >= no_candidate && verdict.reason <= requirement) || (verdict.reason == cooling && !verb.at);
}

[[gnu::noinline]] std::unique_ptr<Try> new_try(const Engine& engine, VerbId verb, ThingId subject) {
    auto made = std::make_unique<Try>(Try{open_plan(engine, verb, subject, Origin::urge), {}});
    made->casting.is_impulse = true;
    return made;
}

/// Tells whether the subject has set out for it instead.
[[gnu::noinline]] bool take_refusal(Engine& engine, ImpulseMemo& known, const Try& tried, Verdict verdict,
                                    std::size_t earlier_draws) {
    const ThingId subject = tried.plan.subject();
    if (const auto draws = engine.luck.counts(subject).after(earlier_draws);
        draws && engine.eval.footprint().until > engine.state.now &&
        is_of_every_cast(engine.world.verbs[known.verb], verdict) && !is_nowhere(engine, subject)) {
        note_refusal(engine, known, *draws);
    }
    return verdict.reason == Verdict::Reason::elsewhere && !is_in_the_wings(engine, subject) &&
           run_errand(engine, tried.plan, tried.casting.cast, verdict.who);
}

/// Tells whether it may pass. If not, the draws of its casting are counted.
[[gnu::noinline]] bool passes_screening(Engine& engine, ImpulseMemo& known, ThingId subject, Origin origin) {
    if (known.status == ImpulseMemo::Status::untested) {
        if (const Verdict refusal = screen_impulse(engine, known, subject); !refusal.passes() && engine.explains) {
            const Plan plan = open_plan(engine, known.verb, subject, origin);
            engine.tell(&Observer::plan_tested, plan, std::span<const Value>(plan.cast), refusal);
        }
    }
    if (known.status == ImpulseMemo::Status::refused) {
        engine.luck.counts(subject).add(known.draws);
    }
    return known.status != ImpulseMemo::Status::refused;
}

} // namespace

Verdict screen_impulse(Engine& engine, ImpulseMemo& known, ThingId subject) {
    const auto [verdict, proven] = screen(engine, known.verb, subject);
    if (verdict.passes()) {
        known.status = ImpulseMemo::Status::screened;
        known.testing.footprint = engine.eval.footprint();
        known.proven = proven;
    } else {
        const Verb& verb = engine.world.verbs[known.verb];
        note_refusal(engine, known, {&verb.shuffle_key, verb.sockets.size() > 1 ? 1U : 0U});
    }
    return verdict;
}

bool try_impulse(Engine& engine, ImpulseMemo& known, ThingId subject, Origin origin) {
    const Verb& verb = engine.world.verbs[known.verb];
    if (known.status == ImpulseMemo::Status::untested && verb.subject_tests == 0) {
        engine.eval.footprint() = {};
    } else if (known.status == ImpulseMemo::Status::screened || passes_screening(engine, known, subject, origin)) {
        engine.eval.footprint() = known.testing.footprint;
    } else {
        return false;
    }
    std::unique_ptr<Try>& kept = engine.tries[verb.sockets.size() - 1];
    Try& tried = kept ? *kept : *(kept = new_try(engine, known.verb, subject));
    tried.plan.verb = known.verb;
    tried.plan.origin = origin;
    tried.plan.cast[0] = Value(Value::Kind::thing, subject.index);
    tried.casting.proven = known.proven;
    const std::size_t earlier_draws = engine.luck.counts(subject).total();
    if (const Verdict verdict = test_open_plan(engine, verb, subject, tried.plan, tried.casting); !verdict.passes()) {
        return take_refusal(engine, known, tried, verdict, earlier_draws);
    }
    perform(engine, tried.plan, tried.casting);
    return true;
}

bool perform_occurrence(Engine& engine, std::size_t place) {
    ImpulseMemo& known = engine.occurrence_memos[place];
    if (known.status != ImpulseMemo::Status::refused || engine.explains || !engine.state.still_holds(known.testing)) {
        known = {engine.world.occurrences[place]};
    }
    return try_impulse(engine, known, fate, Origin::occurrence);
}

bool perform_unplanned(Engine& engine, VerbId verb, ThingId subject, Origin origin) {
    ImpulseMemo once{verb};
    return try_impulse(engine, once, subject, origin);
}

} // namespace dramaturg
