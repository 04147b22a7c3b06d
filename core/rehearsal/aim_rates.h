#pragma once

#include "core/rehearsal/rehearsal.h"

namespace dramaturg {

/// How the stories of a rehearsal went by the world's aims.
struct AimTally {
    struct Rate {
        std::uint64_t met = 0;
        /// The first seed that meets it, and the minute in which that is plain.
        std::optional<Sighting> first;
        /// For a pattern that is wanted: the step at which most of the other stories stick, and why, in the first.
        std::optional<Sighting> sticks;
    };

    std::uint64_t runs = 0;
    /// In the order of the world's aims.
    std::vector<Rate> rates;
    /// How many of the stories differ in who does what.
    std::uint64_t different = 0;
    /// From 0 to 1: the mean share of their deeds that the stories of two neighbouring seeds have in common.
    double likeness = 0;
};

AimTally tally_aims(const Rehearsal& rehearsal, const RehearsalProgress& progress = nullptr);

} // namespace dramaturg
