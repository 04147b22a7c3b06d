#include "core/engine/screening.h"

#include "core/engine/audience.h"

namespace dramaturg {

Screening screen(Engine& engine, VerbId id, ThingId subject) {
    const Verb& verb = engine.world.verbs[id];
    Evaluator& eval = engine.eval;
    Footprint& footprint = eval.footprint();
    footprint = {};
    if (verb.subject_tests == 0 || subject == fate || engine.state.facts.stage_of(subject) == engine.world.nowhere()) {
        return {};
    }
    const Budget::Task task(engine.budget, {}, id);
    const std::array cast{Value(subject)};
    const Scope scope{.verb = id, .cast = cast};
    const auto quiet = eval.quietly();
    if (const Verdict verdict = verb.audience_comes_first ? test_audience(engine, scope) : Verdict();
        !verdict.passes()) {
        return {eval.failed() ? Verdict() : verdict};
    }
    // A refusal stands whatever becomes of the sure tests that were passed before it.
    Footprint passed;
    CastMask proven = 0;
    for (CastMask tests = verb.subject_tests; tests != 0; tests &= tests - 1) {
        const auto place = static_cast<std::uint32_t>(std::countr_zero(tests));
        const Script& script = engine.world.scripts[verb.requirements[place]];
        const Footprint before = footprint;
        if (!eval.holds(verb.requirements[place], scope)) {
            return {eval.failed() ? Verdict() : Verdict{Verdict::Reason::requirement, {}, place}};
        }
        if (script.is_sure) {
            passed.add(std::exchange(footprint, before));
        }
        proven |= script.runs_once() ? 0 : cast_bit(place);
    }
    footprint.add(passed);
    return {{}, proven};
}

} // namespace dramaturg
