#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "core/explain/puzzle_chart.h"
#include "core/formats/documents/documents.h"
#include "core/formats/scott_adams/game_export.h"
#include "core/prose/words.h"

#include <fmt/core.h>

namespace dramaturg::cli {

Status exportGame(const Call& call) {
    if (refuseFlags(call, {"--seed", "--minutes", "--max-"}, "on a game, which is not played") != Status::success) {
        return Status::badCall;
    }
    const OrStatus<OpenWorld> open = openWorld(call.file);
    if (statusOf(open) != Status::success) {
        return statusOf(open);
    }
    const tl::expected<scott::Export, std::string> exported = scott::export_game(*open->compiled.world);
    if (!exported) {
        complain(call.file, exported.error());
        return Status::no;
    }
    report(open->place, exported->misfits);
    if (!exported->misfits.empty() && !call.anyway) {
        complain(call.output, "Nothing was written. With --anyway the game is written without these.");
        return Status::no;
    }
    if (const Status status = writeOrComplain(call, call.output, {scott::write_game(exported->game), true});
        status != Status::success) {
        return status;
    }
    const scott::Game& game = exported->game;
    printReceipt(call, call.json ? fmt::format(R"({{"actions": {}, "rooms": {}, "items": {}, "left_out": {}}})",
                                               game.actions.size(), game.rooms.size(), game.items.size(),
                                               exported->misfits.size())
                                 : fmt::format("{}, {} and {}.", counted(game.actions.size(), "action"),
                                               counted(game.rooms.size(), "room"), counted(game.items.size(), "item")));
    return Status::success;
}

Status exportPuzzle(const Call& call) {
    const OrStatus<OpenStory> open = openStory(call);
    if (!open) {
        return open.error();
    }
    Story story = open->start();
    story.play_until(open->scenario.minutes);
    report(open->world.place, story);
    if (story.stop()) {
        return Status::limit;
    }
    if (!story.state().ending || story.history().size() == 0) {
        complain(call.file,
                 "The story does not come to an end, so there is nothing to chart. Give a scenario that wins.");
        return Status::no;
    }
    constexpr std::size_t mostEvents = 2000;
    const CausalGraph chart = puzzle_chart(story.world(), story.history(), story.history().size(), mostEvents + 1);
    if (chart.nodes.size() > mostEvents) {
        complain(call.file, fmt::format("The ending depends on more than {} events, which is the limit.", mostEvents));
        return Status::limit;
    }
    const Status status = writeOrComplain(call, call.output, {to_dot(story.world(), story.history(), chart)});
    if (status == Status::success) {
        printReceipt(
            call, call.json ? fmt::format(R"({{"events": {}, "links": {}}})", chart.nodes.size(), chart.edges.size())
                            : fmt::format("{} of {}.", counted(chart.nodes.size(), "event"), story.history().size()));
    }
    return status;
}

} // namespace dramaturg::cli
