#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "core/prose/prose.h"
#include "core/prose/words.h"
#include "core/scenario/event_json.h"

#include <fmt/core.h>

#include <iostream>

namespace dramaturg::cli {
namespace {

void printProse(const Story& story, Page last, Minute minutes) {
    const Historybook& history = story.history();
    std::cout << "minute   page\n";
    for (Page page = 0; page <= last; ++page) {
        if (page > 0) {
            printLine(
                fmt::format("{:>6} {:>6}  {}",
                            history[page].minute == before_story ? "before" : std::to_string(history[page].minute),
                            page, event_with_outcome({story.world(), history}, page)));
        }
        for (const Line& line : history.lines(page)) {
            if (line.minute < minutes) {
                printLine(
                    fmt::format("{:>6} {:>6}  {}", line.of_event ? "" : std::to_string(line.minute), "", line.text));
            }
        }
    }
    std::cout << '\n';
}

/// A saved game may have come further than the minutes that are wanted.
void printRun(const Call& call, const Story& story, Minute minutes) {
    const Historybook& history = story.history();
    const Page last = history.first_page_from(minutes) - 1;
    if (call.json && !call.summary) {
        for (Page page = 1; page <= last; ++page) {
            std::cout << event_json(story.world(), history, page) << '\n';
        }
        return;
    }
    if (!call.summary) {
        printProse(story, last, minutes);
    }
    printLine(minutes < story.minutes() ? summaryOf(call, last, minutes) : summaryOf(call, story));
}

/// A game cannot be saved as it was earlier, and one that goes on without its player is no longer theirs.
bool maySaveOn(const Call& call, const LoadedGame& game) {
    if (!call.saveGame.empty() && call.flags.contains("--minutes") && call.minutes < game.saved.minutes) {
        complain("--minutes", fmt::format("The game is already at {}, and cannot be saved as it was before.",
                                          counted(game.saved.minutes, "minute")));
        return false;
    }
    const bool losesPlayer = game.saved.direction.played && !game.story.direction().played &&
                             isSameFile(QString::fromStdString(call.load), QString::fromStdString(call.saveGame));
    return mayLose(call, call.saveGame, losesPlayer ? "a game that waits for its player" : "");
}

OrStatus<Story> storyToRun(const Call& call, const OpenWorld& open) {
    if (call.load.empty()) {
        return Story(open.compiled.world, call.seed, withFlags({}, call));
    }
    OrStatus<LoadedGame> game = loadGame(call, QString::fromStdString(call.load), open, Played::by_nobody);
    if (game && !maySaveOn(call, *game)) {
        return tl::unexpected(Status::badCall);
    }
    return std::move(game).map([](LoadedGame loaded) { return std::move(loaded.story); });
}

} // namespace

Status run(const Call& call) {
    const OrStatus<OpenWorld> open = directed(call, openWorld(call.file));
    if (statusOf(open) != Status::success) {
        return statusOf(open);
    }
    OrStatus<Story> story = storyToRun(call, *open);
    if (!story || !maySaveGame(call)) {
        return Status::badCall;
    }
    const Minute minutes = std::min(call.minutes + (call.flags.contains("--minutes") ? 0 : story->minutes()), never);
    story->play_until(minutes);
    printRun(call, *story, minutes);
    report(open->place, *story);
    if (saveGameOrComplain(call, *story) != Status::success) {
        return Status::badCall;
    }
    reportStuckSchemes(open->place, *story);
    return story->stop() ? Status::limit : Status::success;
}

} // namespace dramaturg::cli
