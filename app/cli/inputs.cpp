#include "app/cli/inputs.h"

#include "app/files/gameFiles.h"
#include "app/files/storyFiles.h"

namespace dramaturg::cli {
namespace {

bool isRecorded(const Call& call) {
    const QString path = QString::fromStdString(call.file);
    return !isGame(path) && isScenario(path);
}

} // namespace

OpenWorld compileAndReport(const std::shared_ptr<const Json>& document, const WorldPlace& place) {
    OpenWorld open{document, compile(*document), place};
    report(place, open.compiled.problems);
    return open;
}

OrStatus<OpenWorld> openWorld(const std::string& file) {
    return orComplain(file, loadWorldOrGame(QString::fromStdString(file))).map([&](const auto& document) {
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

Status savedOrComplain(const std::string& file, const tl::expected<void, QString>& saved) {
    if (!saved) {
        complain(file, "The file was not written: " + saved.error().toStdString() + ".");
    }
    return saved ? Status::success : Status::badCall;
}

Status writeOrComplain(const std::string& file, std::string_view text) {
    return savedOrComplain(file, saveText(QString::fromStdString(file), text));
}

OrStatus<Scenario> readRun(const Call& call) {
    const QString path = QString::fromStdString(call.file);
    return orComplain(call.file,
                      isRecorded(call) ? loadScenario(path) : loadWorldOrGame(path).map([&](const auto& world) {
                          return Scenario{world, call.seed, call.minutes, {}};
                      }));
}

OrStatus<OpenStory> openStory(const Call& call) {
    OrStatus<Scenario> scenario = readRun(call);
    if (!scenario) {
        return tl::unexpected(scenario.error());
    }
    scenario->limits = withFlags(scenario->limits, call);
    OpenWorld world = compileAndReport(scenario->world, {call.file, isRecorded(call) ? "/world" : ""});
    if (const Status status = statusOf(world); status != Status::success) {
        return tl::unexpected(status);
    }
    return OpenStory{std::move(world), std::move(*scenario)};
}

} // namespace dramaturg::cli
