#include "app/session/session.h"

#include "app/files/storyFiles.h"
#include "app/models/naming.h"
#include "app/session/fileDialogs.h"
#include "core/explain/words.h"
#include "core/syntax/names.h"

#include <QDir>

using namespace dramaturg;

namespace {

bool isBuiltIn(const QString& path) { return path.startsWith(':'); }

} // namespace

Session::Session() {
    examples_.setRows(listExamples());
    playback_.setLimits(preferences_.limits());
    connect(&preferences_, &Preferences::limitsChanged, this, [this] { playback_.setLimits(preferences_.limits()); });
    connect(&worker_, &Worker::busyChanged, this, &Session::busyChanged);
    connect(&worker_, &Worker::failed, this, [this](const QString& cause) {
        playback_.pause();
        Q_EMIT failed(tr("Dramaturg could not finish that"), cause);
    });
    connect(&playback_, &Playback::changed, this, &Session::listProblems);
    connect(&playback_, &Playback::changed, this, &Session::differenceChanged);
}

QString Session::fileLabel() const { return isBuiltIn(path_) ? tr("Example") : QFileInfo(path_).fileName(); }

void Session::open(const QString& path) { load(QFileInfo(path).absoluteFilePath(), 1); }

void Session::reload() {
    if (isOpen()) {
        load(path_, playback_.seed().toULongLong());
    }
}

void Session::close() { adopt({}, {}); }

void Session::cancel() {
    playback_.pause();
    worker_.cancel();
}

void Session::load(const QString& path, std::uint64_t seed) {
    playback_.pause();
    const QString name = QFileInfo(path).fileName();
    worker_.submit(
        tr("Opening %1").arg(name), [=, this, limits = preferences_.limits()](Worker::Task& task) -> Worker::Delivery {
            const Read<Opened> opened = openFile(path, seed, limits, task);
            if (task.cancelled) {
                return nullptr;
            }
            if (!opened) {
                return [=, this] {
                    Q_EMIT failed(tr("%1 cannot be opened").arg(name), qt(capitalised(opened.error().message())));
                };
            }
            return [=, this] { adopt(path, *opened); };
        });
}

void Session::adopt(const QString& path, Opened opened) {
    path_ = path;
    opened_ = std::move(opened);
    worldProblems_.clear();
    constexpr int mostListed = 1000;
    for (const Diagnostic& problem : opened_.problems | std::views::take(mostListed)) {
        worldProblems_ << problemRow(*opened_.document, problem);
    }
    playback_.adopt(std::move(opened_.stepper));
    openedRun_ = playback_.run();
    listProblems();
    if (isOpen() && !isBuiltIn(path)) {
        preferences_.noteRecent(path);
    }
    Q_EMIT fileChanged();
    Q_EMIT differenceChanged();
}

void Session::listProblems() {
    QList<ProblemRow> rows;
    if (const auto& moment = playback_.moment()) {
        for (const Failure& failure : moment->failures) {
            rows << problemRow(*opened_.document, *moment->world, failure);
        }
    }
    problems_.setRows(rows + worldProblems_);
}

void Session::exportTo(const QString& path, bool overwrite) {
    const QString name = QFileInfo(path).fileName();
    const QString refusal = tr("%1 was not written").arg(name);
    if (!playback_.stepper()) {
        return;
    }
    if (isSameFile(path, path_) && !isScenario(path_)) {
        Q_EMIT failed(refusal, tr("That is the world itself, which the scenario would replace. Give it another name."));
        return;
    }
    if (!overwrite && QFileInfo::exists(path)) {
        Q_EMIT overwriteAsked(path, name);
        return;
    }
    playback_.pause();
    worker_.submit(
        tr("Exporting %1").arg(name),
        [=, this, stepper = playback_.stepper(), document = opened_.document](Worker::Task& task) -> Worker::Delivery {
            const Cancellable cancellable(*stepper, task);
            const Story* story = stepper->recording().at_end();
            if (story == nullptr) {
                return nullptr;
            }
            const auto saved = saveScenario(path, *document, *story, [&](double done) {
                task.progress = done;
                return !task.cancelled;
            });
            if (!saved) {
                const QString cause = task.cancelled ? tr("The export was stopped") : saved.error();
                return [=, this] { Q_EMIT failed(refusal, tr("%1. Nothing on the disk has changed.").arg(cause)); };
            }
            return [=, this, events = story->history().size(), minutes = story->minutes()] {
                preferences_.noteRecent(QFileInfo(path).absoluteFilePath());
                Q_EMIT exported(tr("Exported %1 in %2 to %3")
                                    .arg(qt(counted(events, "event")), qt(counted(minutes, "minute")), name));
            };
        });
}

QString Session::startingFolder() {
    RowModel& recent = *preferences_.recentFiles();
    return recent.count() > 0 ? QFileInfo(recent.at<RecentRow>(0).path).path() : QDir::homePath();
}

void Session::chooseFileToOpen() {
    playback_.pause();
    askForFileToOpen(*this, startingFolder(), [this](const QString& path) { open(path); });
}

void Session::chooseFileToExport() {
    playback_.pause();
    askForScenarioFile(*this, QDir(startingFolder()).filePath(stem(path_) + ".scenario.json"),
                       [this](const QString& path) { exportTo(path, false); });
}
