#pragma once

#include "core/rehearsal/symptoms.h"

namespace dramaturg {

/// Telling a story costs as much as playing it, so a rehearsal reads only some. Which goes by the seed alone, so that
/// reports can be merged.
constexpr bool is_read_in_rehearsal(std::uint64_t seed) { return seed <= 20 || seed % 50 == 0; }

/// Has the narrator tell a story, and counts how it opens and the sentences that it repeats.
Symptoms find_monotony(const Story& story);

} // namespace dramaturg
