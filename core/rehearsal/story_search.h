#pragma once

#include "core/rehearsal/rehearsal.h"

namespace dramaturg {

/// What a story should have: a match of a pattern, or else an expression that turns true or grows large.
struct Wish {
    PatternId pattern = {};
    std::string expression = {};
    std::size_t most_listed = 20;
};

struct StoriesFound {
    std::uint64_t searched = 0;
    /// How many of those fit.
    std::uint64_t fitting = 0;
    /// For a pattern: those whose match has the most events, then the most matches, then the earliest. For a
    /// condition: those in which it holds soonest. For a number: those in which it gets highest.
    std::vector<Sighting> best;
    /// How many of those searched were stopped by a limit, and so might have fitted, or fitted better.
    std::uint64_t cut_short = 0;
};

/// The error is what is wrong with the expression.
tl::expected<StoriesFound, std::string> find_stories(const Rehearsal& rehearsal, const Wish& wish,
                                                     const RehearsalProgress& progress = nullptr);

} // namespace dramaturg
