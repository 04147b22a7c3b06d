#pragma once

#include "core/sift/chronicle.h"

namespace dramaturg::cli {

enum class Status : std::uint8_t { success = 0, no = 1, badCall = 2, limit = 3 };

/// What the command line asked for. Each command reads the parts that it has flags for.
struct Call {
    std::string file;
    std::string world;
    std::string output;
    std::string format = "scenario";
    std::string pattern;
    std::string knownTo;
    std::string rank = "time";
    std::uint64_t mostMatches = SiftLimits().matches;
    std::uint64_t seed = 1;
    Minute minutes = 100;
    bool json = false;
    bool summary = false;
    /// In the order of `limit_table`; 0 where no flag was given.
    std::array<std::uint64_t, limit_table.size()> limits = {};
};

/// `limits`, with those that the call has flags for replaced.
Limits withFlags(Limits limits, const Call& call);
void printLine(std::string line);

Status check(const Call& call);
Status run(const Call& call);
Status exportScenario(const Call& call);
Status replay(const Call& call);
/// `world` has the patterns.
Status sift(const Call& call);
/// `file` is "world" or "scenario".
Status schema(const Call& call);

} // namespace dramaturg::cli
