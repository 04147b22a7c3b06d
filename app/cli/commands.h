#pragma once

#include "core/engine/story.h"
#include "core/planner/planner.h"
#include "core/sift/chronicle.h"

#include <set>

namespace dramaturg::cli {

enum class Status : std::uint8_t { success = 0, no = 1, badCall = 2, limit = 3 };

/// What the command line asked for. Each command reads the parts that it has flags for.
struct Call {
    std::string file;
    std::string world;
    std::string output;
    std::string format = "scenario";
    std::string pattern;
    /// Which key of a log is what.
    std::map<std::string, std::string> map;
    std::string knownTo;
    /// Whether that actor is addressed as "you".
    bool asYou = false;
    std::size_t passages = never;
    std::string rank = "time";
    std::uint64_t mostMatches = SiftLimits().matches;
    std::uint64_t seed = 1;
    Minute minutes = 100;
    bool json = false;
    bool summary = false;

    Page page = 0;
    std::string actor;
    std::string verb;
    /// Negative for the whole run.
    Minute minute = -1;
    std::string commands;
    /// A translator's file, or the id of a translation that the world keeps.
    std::string translation;
    /// Whether the world's file is to keep it.
    bool keep = false;
    /// The pattern, or the aim, that the director is to work towards in place of the world's aims.
    std::string toward;
    /// A saved game to go on from.
    std::string load;
    /// Where the game is saved at the end, if anywhere.
    std::string saveGame;
    /// Whether a game is exported without what its format cannot hold, and a scenario used that no longer replays.
    bool anyway = false;
    /// Whether a file may be replaced whatever it holds.
    bool force = false;

    std::uint64_t runs = 1000;
    unsigned jobs = 0;
    bool unplayed = false;
    bool profile = false;
    std::string find;
    std::size_t best = 10;
    std::string csv;
    std::vector<std::string> reports;

    std::string goal;
    std::string storyboard;
    bool optimal = false;
    std::size_t alternatives = 0;
    std::uint64_t mostStates = PlanRequest::usual_states;
    std::string problem;

    /// In the order of `limit_table`; 0 where no flag was given.
    std::array<std::uint64_t, limit_table.size()> limits = {};
    /// The flags that were given, such as "--seed".
    std::set<std::string> flags;
};

/// `limits`, with those that the call has flags for replaced.
Limits withFlags(Limits limits, const Call& call);
void printLine(std::string line);
/// For the line that tells of a file that has been written. It keeps out of that file, if that is the standard output.
void printReceipt(const Call& call, std::string line);
/// How many events and minutes there were.
std::string summaryOf(const Call& call, Page events, Minute minutes);
/// The same, and how the story ended.
std::string summaryOf(const Call& call, const Story& story);

Status check(const Call& call);
Status run(const Call& call);
Status tell(const Call& call);
/// As Markdown or HTML.
Status exportStory(const Call& call);
Status exportAs(const Call& call);
Status replay(const Call& call);
/// `world` has the patterns.
Status sift(const Call& call);
Status why(const Call& call);
Status whyNot(const Call& call);
/// `output` is where the scenario is saved, if anywhere.
Status play(const Call& call);
/// `seed` is the first.
Status rehearse(const Call& call);
Status mergeReports(const Call& call);
/// `output` is where the scenario of the plan is saved, if anywhere.
/// The base is the call's `world`, ours its `file` and theirs its `problem`.
Status mergeWorlds(const Call& call);
/// From the call's `file` to its `world`.
Status diffWorlds(const Call& call);
Status publish(const Call& call);
Status writeLines(const Call& call);
Status solve(const Call& call);
Status exportPddl(const Call& call);
Status exportGame(const Call& call);
Status exportPuzzle(const Call& call);
Status importWorld(const Call& call);
/// `file` is "world" or "scenario".
Status schema(const Call& call);

} // namespace dramaturg::cli
