#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

// Each of these tries verbs in weighted random order, apart from the instant ones already `started` in this turn. It
// returns the one that is performed or set out for, which is empty if there is none.

VerbId follow_urges(Engine& engine, ThingId actor, std::span<const VerbId> started);
VerbId follow_lexicon(Engine& engine, ThingId actor, std::span<const VerbId> started);

/// Performs a verb that nobody planned, with every socket open, if it passes the tests of a plan. If it only
/// needs another stage, the subject plans it instead. Tells whether either was done.
bool perform_unplanned(Engine& engine, VerbId verb, ThingId subject, Origin origin);

} // namespace dramaturg
