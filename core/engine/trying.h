#pragma once

#include "core/engine/engine.h"

// Trying one verb that nobody planned, with every socket open, and remembering why it was refused.
namespace dramaturg {

/// Fate is on no stage, but is never away.
inline bool is_nowhere(const Engine& engine, ThingId actor) {
    return engine.state.facts.stage_of(actor) == engine.world.nowhere() && actor != fate;
}

/// Takes the tests that need only the subject, and leaves the memo screened or refused.
Verdict screen_impulse(Engine& engine, ImpulseMemo& known, ThingId subject);

/// Performs the verb if it passes the tests of a plan. If it only needs another stage, the subject plans it instead.
/// Tells whether either was done. A refusal in the memo must still hold.
bool try_impulse(Engine& engine, ImpulseMemo& known, ThingId subject, Origin origin);

/// The same, with nothing remembered.
bool perform_unplanned(Engine& engine, VerbId verb, ThingId subject, Origin origin);
/// The same for Fate, and a verb by its place among the occurrences.
bool perform_occurrence(Engine& engine, std::size_t place);

} // namespace dramaturg
