#pragma once

#include "core/engine/story.h"
#include "core/play/branches.h"
#include "core/world/file/json_reader.h"

namespace dramaturg {

inline constexpr std::string_view scenario_format = "dramaturg-scenario";
inline constexpr int scenario_version = 1;
inline constexpr std::uint64_t max_scenario_bytes = std::uint64_t{8} << 30U;

/// Told how much of some work is done, from 0 to 1. Returning false stops the work.
using Progress = std::function<bool(double)>;

/// Takes the next piece of a file. Returning false stops the writing.
using Sink = std::function<bool(std::string_view)>;

/// Writes a story, as far as it has been played, with the world document that it was compiled from. Tells whether all
/// was written.
bool write_scenario(const Json& world, const Story& story, const Sink& sink, const Progress& progress = {},
                    std::span<const Branch> branches = {});

/// What it takes to play a scenario again.
struct Scenario {
    std::shared_ptr<const Json> world;
    std::uint64_t seed = 1;
    Minute minutes = 0;
    Limits limits;
    /// Whether a limit stopped the recorded run.
    bool stopped = false;
    Direction direction = {};
    /// The other ways that were tried.
    std::vector<Branch> branches = {};
};

/// Reads a world or a scenario, leaving out a scenario's history and state, which can be far larger than memory.
/// A fault inside an event may go unnoticed until `compare_history`.
Read<Json> read_without_history(std::istream& input, const std::function<bool(std::uint64_t)>& on_bytes_read = {});

/// Makes sense of what `read_without_history` gave.
Read<Scenario> to_scenario(Json document);

/// The first page at which a history is not the recorded one.
struct Difference {
    Page page = 0;
    /// Each event as a line of JSON, or empty if that history has no such page.
    std::string recorded;
    std::string replayed;
};

/// Goes through the history in a scenario file, one event at a time, beside a replayed one.
Read<std::optional<Difference>> compare_history(std::istream& scenario, const World& world, const Historybook& replayed,
                                                const Progress& progress = {});

} // namespace dramaturg
