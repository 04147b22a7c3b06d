#include "app/cli/inputs.h"

#include "app/files/importing.h"

#include <fmt/core.h>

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

} // namespace

OpenWorld compileAndReport(const std::shared_ptr<const Json>& document, const WorldPlace& place) {
    OpenWorld open{document, compile(*document), place};
    report(place, open.compiled.problems);
    return open;
}

OrStatus<OpenWorld> openWorld(const std::string& file) {
    return orComplain(file, loadOrImportWorld(QString::fromStdString(file))).map([&](const auto& document) {
        return compileAndReport(document, {file});
    });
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
    const bool isRecorded = !standsForWorld(input.path()) && isScenario(input);
    OrStatus<Scenario> scenario =
        orComplain(call.file, isRecorded ? loadScenario(input) : loadOrImportWorld(input).map([&](const auto& world) {
            return Scenario{world, call.seed, call.minutes, {}};
        }));
    if (!scenario) {
        return tl::unexpected(scenario.error());
    }
    Status status = isRecorded ? refuseFlags(call, {"--seed", "--minutes"}, "on a scenario, which has its own")
                               : refuseFlags(call, {"--anyway"}, "on a world");
    if (status != Status::success) {
        return tl::unexpected(status);
    }
    OpenStory open{compileAndReport(scenario->world, {call.file, isRecorded ? "/world" : ""}), *scenario, isRecorded};
    if (status = statusOf(open.world); status == Status::success && isRecorded && !call.anyway) {
        status = requireReplay(call, input, open);
    }
    open.scenario.limits = withFlags(open.scenario.limits, call);
    return status == Status::success ? OrStatus<OpenStory>(std::move(open)) : tl::unexpected(status);
}

OrStatus<OpenStory> openStory(const Call& call) { return openStory(call, QString::fromStdString(call.file)); }

} // namespace dramaturg::cli
