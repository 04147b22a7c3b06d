#include "app/cli/inputs.h"

#include "app/files/importing.h"
#include "core/editing/aims.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

namespace dramaturg::cli {
namespace {

/// Otherwise what is said of it would be about another story.
Status requireReplay(const Call& call, const Input& input, const OpenStory& open) {
    Story story = open.start();
    story.play_until(open.scenario.minutes);
    const auto difference = orComplain(call.file, compareWithFile(input, open.scenario, story));
    if (!difference) {
        return difference.error();
    }
    if (const std::optional<Difference>& found = *difference) {
        report(open.world.place, story);
        complain(call.file, fmt::format("This no longer replays: its world and choices tell a story that differs {}. "
                                        "“replay” shows how, and --anyway takes the story as it goes now.",
                                        found->place()));
        return Status::no;
    }
    return Status::success;
}

bool isMistakenForWorld(const std::string& file, const Input& input) {
    const bool isGame = isSavedGame(input);
    if (isGame) {
        complain(file, "This is a saved game. Name its world, and give this to --load.");
    }
    return isGame;
}

/// For a command that looks into the story. That can be explained from its start, unless the world has changed it.
Status takeSavedGame(const Call& call, OpenStory& open) {
    const OrStatus<LoadedGame> game = loadGame(call, QString::fromStdString(call.load), open.world, Played::as_before);
    if (game) {
        const Story& story = game->story;
        const Minute begun = story.minutes() + (!story.is_over() && story.state().moment > 0 ? 1 : 0);
        open.take(story, direction_from_start(game->saved, story).value_or(story.direction()),
                  call.flags.contains("--minutes") ? call.minutes : begun);
    }
    return game ? Status::success : game.error();
}

} // namespace

OrStatus<LoadedGame> loadGame(const Call& call, const Input& input, const OpenWorld& open, Played played) {
    if (refuseFlags(call, {"--seed"}, "on a saved game, which has its own") != Status::success) {
        return tl::unexpected(Status::badCall);
    }
    return orComplain(call.load, loadSavedGame(input).and_then([&](SavedGame saved) {
        return resume(saved, open.compiled.world, withFlags(saved.limits, call), played).map([&](Story story) {
            std::ranges::for_each(story.misfits(),
                                  [&](const Misfit& one) { complain(call.load, "warning: " + one.message); });
            return LoadedGame{std::move(saved), std::move(story)};
        });
    }));
}

void OpenStory::take(const Story& loaded, Direction direction, Minute minutes) {
    world.compiled.world = loaded.given_world();
    scenario = {scenario.world,      loaded.seed(), minutes, loaded.limits(), loaded.stop().has_value(),
                std::move(direction)};
    isLoaded = true;
}

OpenWorld compileAndReport(const std::shared_ptr<const Json>& document, const WorldPlace& place) {
    OpenWorld open{document, compile_shared(document), place};
    report(place, open.compiled.problems);
    return open;
}

OrStatus<OpenWorld> openWorld(const std::string& file) {
    const Input input(QString::fromStdString(file));
    if (isMistakenForWorld(file, input)) {
        return tl::unexpected(Status::badCall);
    }
    return orComplain(file, loadOrImportWorld(input)).map([&](const auto& document) {
        return compileAndReport(document, {file});
    });
}

OrStatus<OpenWorld> directed(const Call& call, OrStatus<OpenWorld> open) {
    if (!call.flags.contains("--toward") || statusOf(open) != Status::success) {
        return open;
    }
    std::optional<Json> aimed = directed_toward(*open->document, call.toward);
    if (!aimed) {
        return tl::unexpected(findById(call, open->compiled.world->patterns, call.toward, "pattern").error());
    }
    const auto document = std::make_shared<const Json>(std::move(*aimed));
    return OpenWorld{document, compile_shared(document), open->place};
}

Status statusOf(const OrStatus<OpenWorld>& open) {
    if (!open) {
        return open.error();
    }
    if (open->compiled.too_large) {
        return Status::limit;
    }
    return open->compiled.world ? Status::success : Status::no;
}

Status refuseFlags(const Call& call, std::initializer_list<std::string_view> flags, std::string_view where) {
    for (const std::string& given : call.flags) {
        if (std::ranges::any_of(flags, [&](std::string_view flag) {
                return flag.ends_with('-') ? given.starts_with(flag) : given == flag;
            })) {
            complain(given, fmt::format("This has no effect {}. Leave it out.", where));
            return Status::badCall;
        }
    }
    return Status::success;
}

OrStatus<OpenStory> openStory(const Call& call, const Input& input) {
    if (isMistakenForWorld(call.file, input)) {
        return tl::unexpected(Status::badCall);
    }
    const bool isRecorded = !standsForWorld(input.path()) && isScenario(input);
    OrStatus<Scenario> scenario =
        orComplain(call.file, isRecorded ? loadScenario(input) : loadOrImportWorld(input).map([&](const auto& world) {
            return Scenario{world, call.seed, call.minutes, {}};
        }));
    if (!scenario) {
        return tl::unexpected(scenario.error());
    }
    Status status = isRecorded ? refuseFlags(call, {"--seed", "--minutes", "--load", "--toward"},
                                             "on a scenario, which has its own")
                               : refuseFlags(call, {"--anyway"}, "on a world");
    if (status != Status::success) {
        return tl::unexpected(status);
    }
    OpenStory open{compileAndReport(scenario->world, {call.file, isRecorded ? "/world" : ""}), *scenario, isRecorded};
    if (status = statusOf(open.world); status == Status::success && isRecorded && !call.anyway) {
        status = requireReplay(call, input, open);
    }
    if (status == Status::success) {
        const OrStatus<OpenWorld> told =
            directed(call, open.world).and_then([&](OpenWorld aimed) { return translated(call, std::move(aimed)); });
        status = statusOf(told);
        open.world = told.value_or(open.world);
        open.scenario.world = open.world.document;
    }
    if (status == Status::success && !call.load.empty()) {
        status = takeSavedGame(call, open);
    }
    open.scenario.limits = withFlags(open.scenario.limits, call);
    return status == Status::success ? OrStatus<OpenStory>(std::move(open)) : tl::unexpected(status);
}

OrStatus<OpenStory> openStory(const Call& call) { return openStory(call, QString::fromStdString(call.file)); }

} // namespace dramaturg::cli
