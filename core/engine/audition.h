#pragma once

#include "core/engine/futures.h"

namespace dramaturg {

/// The work that one look may take.
struct Allowance {
    /// If a step of an aim is about to come.
    std::int64_t in_need = 0;
    /// Otherwise.
    std::int64_t at_leisure = 0;
};

struct Auditioned {
    Nudge nudge;
    /// Whether every future of it met every aim.
    bool is_assured = false;
    /// Whether a step comes in this minute, and nothing has been found that leads on from it.
    bool is_urgent = false;
};

/// Looks for luck that lasts, or for a move, that does better than the story would as it is.
Auditioned audition(const World& world, Futures& futures, Nudge as_it_is, Allowance allowance);

} // namespace dramaturg
