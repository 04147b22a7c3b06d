#pragma once

#include "core/editing/lines/lines.h"
#include "core/rehearsal/rehearsal.h"

namespace dramaturg {

/// How a world's lines come out in a short rehearsal.
struct LineSamples {
    static constexpr std::uint64_t most_runs = 100;
    static constexpr Minute most_minutes = 600;
    /// No run is begun after so many events in all.
    static constexpr std::size_t most_events = 200'000;

    std::uint64_t runs = 0;
    /// By the ids of lines: each as it was first told.
    HashMap<std::string, std::string> told;
    /// For the wordings that were not: how they might be.
    HashMap<std::string, std::string> imagined;

    /// False for a line of a kind that no story is needed to reach.
    [[nodiscard]] bool has_missed(const WorldLine& line) const;
};

/// Nothing if it is cancelled.
std::optional<LineSamples> sample_lines(const std::shared_ptr<const World>& world,
                                        const std::function<bool()>& cancelled);

} // namespace dramaturg
