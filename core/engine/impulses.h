#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

// Each of these tries verbs in weighted random order, apart from the instant ones already `started` in this turn. It
// returns the one that is performed or set out for, which is empty if there is none.

VerbId follow_urges(Engine& engine, ThingId actor, std::span<const VerbId> started);
VerbId follow_lexicon(Engine& engine, ThingId actor, std::span<const VerbId> started);

} // namespace dramaturg
