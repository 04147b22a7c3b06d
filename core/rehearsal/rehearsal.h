#pragma once

#include "core/engine/story.h"
#include "core/rehearsal/report.h"

namespace dramaturg {

/// Many runs of one world, each with the next seed.
struct Rehearsal {
    static constexpr std::uint64_t most_runs = 100'000'000;
    static constexpr unsigned most_jobs = 256;

    std::shared_ptr<const World> world;
    /// For the report: see `fingerprint_of`.
    std::string fingerprint = {};
    std::uint64_t first_seed = 1;
    std::uint64_t runs = 1000;
    Minute minutes = 100;
    /// Whether the protagonist, if there is one, is played and chooses at random.
    bool played = true;
    Limits limits = {};
    /// 0 for one on each core.
    unsigned jobs = 0;
    /// Whether the report is to say where the scripts' work went.
    bool profiles = false;

    [[nodiscard]] Story story(std::uint64_t seed) const {
        return {world, seed, limits, {.played = played, .at_random = played, .brisk = played}};
    }
    [[nodiscard]] unsigned threads() const;
};

/// The same world with the director switched off.
std::shared_ptr<const World> undirected(std::shared_ptr<const World> world);

/// Told how many runs are done, often and from any of the threads. Returning false stops the rehearsal, which then
/// gives what the finished runs came to.
using RehearsalProgress = std::function<bool(std::uint64_t)>;

/// One run on one of the threads. It must leave no trace if `cancelled` returns true.
using RunOfSeed = std::function<void(unsigned thread, std::uint64_t seed, const std::function<bool()>& cancelled)>;

/// Shares the seeds out among the threads. Each gets its own in rising order.
void for_each_seed(const Rehearsal& rehearsal, const RehearsalProgress& progress, const RunOfSeed& run);

Report rehearse(const Rehearsal& rehearsal, const RehearsalProgress& progress = nullptr);

/// What one of the runs was played with, with the random choices written down, so that a player can take over.
Direction direction_of(const Rehearsal& rehearsal, std::uint64_t seed,
                       const std::function<bool()>& cancelled = nullptr);

} // namespace dramaturg
