#pragma once

#include "core/engine/futures.h"

namespace dramaturg {

/// If other luck would give this minute another turn of events, plays each turn out many times. Gives a nudge for this
/// minute alone, if one does better than the story would as it is. `tries` is how hard it looks for a second turn.
std::optional<Nudge> choose_at_crossroads(Futures& futures, const Nudge& as_it_is, std::uint32_t tries,
                                          std::int64_t budget);

} // namespace dramaturg
