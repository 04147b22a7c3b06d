#pragma once

#include "core/engine/story.h"
#include "core/play/branches.h"
#include "core/syntax/span.h"
#include "core/world/file/json_reader.h"

namespace dramaturg {

inline constexpr std::string_view scenario_format = "dramaturg-scenario";
inline constexpr int scenario_version = 1;
/// A scenario holds its world one level down.
inline constexpr int scenario_nesting = max_nesting + 1;
inline constexpr std::uint64_t max_scenario_bytes = std::uint64_t{8} << 30U;

/// Told how much of some work is done, from 0 to 1. Returning false stops the work.
using Progress = std::function<bool(double)>;

/// Takes the next piece of a file. Returning false stops the writing.
using Sink = std::function<bool(std::string_view)>;

/// Writes a story, as far as it has been played, with the world document that it was compiled from. Tells whether all
/// was written.
bool write_scenario(const Json& world, const Story& story, const Sink& sink, const Progress& progress = {},
                    std::span<const Branch> branches = {});

/// The keys of its scenario, but for `history`, that follow from playing a story.
Json outcome_json(const Story& story, const Progress& progress = {});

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
    /// The version in which its world was stored.
    int stored_version = 0;
};

/// Reads a world or a scenario, leaving out a scenario's history and state, which can be far larger than memory.
/// It is `compare_replay` that looks into those.
Read<Json> read_without_history(std::istream& input, const std::function<bool(std::uint64_t)>& on_bytes_read = {});

/// Makes sense of what `read_without_history` gave.
Read<Scenario> to_scenario(Json document);

/// The first thing in a replay that is not as it was recorded.
struct Difference {
    /// 0 if every event is the same.
    Page page = 0;
    /// Each as a line of JSON, or empty if that story has no such thing.
    std::string recorded;
    std::string replayed;
    /// Without a page: where the scenario has it, such as "/state/ending".
    Pointer pointer = {};

    /// "at page 3", "in its ending".
    [[nodiscard]] std::string place() const;
};

/// Goes through all that a scenario's file records, beside a replay of it, perhaps in an edited world. What that world
/// has gained makes no difference until something comes of it.
Read<std::optional<Difference>> compare_replay(std::istream& file, const Scenario& scenario, const Story& replayed,
                                               const Progress& progress = {});

} // namespace dramaturg
