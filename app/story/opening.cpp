#include "app/story/opening.h"

#include "app/document/worldFile.h"
#include "app/files/storyFiles.h"
#include "app/story/playback.h"
#include "core/editing/changes.h"
#include "core/planner/recovery.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

using namespace dramaturg;

namespace {

Opened start(const std::shared_ptr<const Json>& document, std::uint64_t seed, const Limits& limits,
             const Direction& direction = {}) {
    const auto reviewed = std::make_shared<const Review>(review(document));
    return {reviewed,
            *document,
            {},
            reviewed->world ? std::make_shared<Stepper>(reviewed->world, seed, limits, with_replanner(direction))
                            : nullptr};
}

/// Reports the progress of one part of a task.
Progress between(double from, double to, Worker::Task& task) {
    return [=, &task](double done) {
        task.progress = from + ((to - from) * done);
        return !task.cancelled;
    };
}

Read<Opened> openScenario(const Input& input, Worker::Task& task) {
    const Read<Scenario> scenario = loadScenario(input, between(0, 0.2, task));
    if (!scenario) {
        return tl::unexpected(scenario.error());
    }
    Opened opened = start(scenario->world, scenario->seed, scenario->limits, scenario->direction);
    opened.branches = scenario->branches;
    opened.scenario = fingerprint(input.path());
    if (!opened.stepper || scenario->minutes == 0) {
        return opened;
    }
    const Cancellable cancellable(*opened.stepper, task);
    Recording& recording = opened.stepper->recording();
    const Progress playing = between(0.2, 0.4, task);
    opened.stepper->go_to_minute(scenario->minutes - 1,
                                 [&] { return playing(static_cast<double>(recording.minutes()) / scenario->minutes); });
    const Story* replayed = recording.at_end();
    if (replayed == nullptr) {
        return opened;
    }
    return compareWithFile(input, *scenario, *replayed, between(0.4, 1, task))
        .map([&](const std::optional<Difference>& difference) {
            opened.difference = difference ? QString::fromStdString(difference->place()) : QString();
            return std::move(opened);
        });
}

} // namespace

Read<Opened> openFile(const Input& input, std::uint64_t seed, const Limits& limits, Worker::Task& task) {
    if (isScenario(input)) {
        return openScenario(input, task);
    }
    const QString& path = input.path();
    const Provenance provenance =
        isBuiltIn(path) || isStream(path) ? Provenance() : Provenance{path, fingerprint(path)};
    return loadWorld(input).map([&](const auto& document) {
        Opened opened = start(document, seed, limits);
        opened.provenance = {provenance.path, provenance.fingerprint, document};
        return opened;
    });
}

Read<OpenedGame> openGame(const SavedGame& saved, const std::shared_ptr<const World>& world, Worker::Task& task) {
    return resume(saved, world, saved.limits).map([&](const Story& story) {
        Direction direction =
            direction_from_start(saved, story, [&] { return task.cancelled.load(); }).value_or(story.direction());
        direction.driven_until = std::min(direction.driven_until, saved.minutes);
        // A minute that the game's calls have begun is played out.
        const Minute minute =
            story.is_over() || story.state().moment > 0 ? story.state().now : std::max(story.state().now - 1, 0);
        OpenedGame opened{
            std::make_shared<Stepper>(world, saved.seed, saved.limits, with_replanner(std::move(direction))),
            story.misfits(), minute};
        const Cancellable cancellable(*opened.stepper, task);
        opened.stepper->go_to_minute(minute, [&] { return !task.cancelled; });
        return opened;
    });
}

Opened openNew(const Limits& limits) { return openDocument(new_world(), limits); }

Opened openDocument(Json document, const Limits& limits) {
    document["identity"] = newIdentity();
    return start(std::make_shared<const Json>(std::move(document)), 1, limits);
}

QString worldTitle(const Json& document, const QString& path) {
    const auto title = document.find("title");
    const QString given = title != document.end() && title->is_string()
                              ? QString::fromStdString(title->get<std::string>()).simplified()
                              : QString();
    return given.isEmpty() ? stem(path) : given;
}

QString stem(const QString& path) {
    return QFileInfo(path).fileName().remove(QRegularExpression(R"((\.world|\.scenario)?\.json$)"));
}
