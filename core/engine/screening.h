#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

struct Screening {
    Verdict verdict;
    CastMask proven = 0;
};

/// Takes the verb's `subject_tests`, as casting with every socket open would first. Most urges end here, at a fraction
/// of the cost. If a script fails it leaves the matter to the casting. It draws no luck. It starts the evaluator's
/// footprint afresh.
Screening screen(Engine& engine, VerbId id, ThingId subject);

} // namespace dramaturg
