#include "app/cli/inputs.h"

#include "app/files/storyFiles.h"

namespace dramaturg::cli {

OpenWorld compileAndReport(const std::shared_ptr<const Json>& document, const WorldPlace& place) {
    OpenWorld open{document, compile(*document), place};
    report(place, open.compiled.problems);
    return open;
}

OrStatus<OpenWorld> openWorld(const std::string& file) {
    return orComplain(file, loadWorld(QString::fromStdString(file))).map([&](const auto& document) {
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

OrStatus<OpenStory> openStory(const Call& call) {
    const QString path = QString::fromStdString(call.file);
    const bool isRecorded = isScenario(path);
    OrStatus<Scenario> scenario =
        orComplain(call.file, isRecorded ? loadScenario(path) : loadWorld(path).map([&](const auto& world) {
            return Scenario{world, call.seed, call.minutes, {}};
        }));
    if (!scenario) {
        return tl::unexpected(scenario.error());
    }
    scenario->limits = withFlags(scenario->limits, call);
    OpenWorld world = compileAndReport(scenario->world, {call.file, isRecorded ? "/world" : ""});
    if (const Status status = statusOf(world); status != Status::success) {
        return tl::unexpected(status);
    }
    return OpenStory{std::move(world), std::move(*scenario)};
}

} // namespace dramaturg::cli
