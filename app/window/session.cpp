#include "app/window/session.h"

#include "app/files/storyFiles.h"
#include "app/theme/naming.h"
#include "core/syntax/names.h"

#include <QFileInfo>

using namespace dramaturg;

Session::Session() {
    examples_.setRows(listWorlds(":/examples"));
    templates_.setRows(listWorlds(":/templates"));
    addWorkspaces();
    workspace_ = run();
    const auto followLimits = [this] { playback_.setLimits(preferences_.limits()); };
    followLimits();
    connect(&preferences_, &Preferences::limitsChanged, this, followLimits);
    connect(&documentWorker_, &Worker::failed, &prompt_, &Prompt::tellFailure);
    connect(&recovery_, &Autosave::failed, this, [this](const QString& cause) {
        prompt_.tell(tr("Your work is not safe from a crash"),
                     tr("The recovery file cannot be written: %1. Save often until that is mended.").arg(cause));
    });
    connect(&playback_, &Playback::changed, this, &Session::differenceChanged);
    connect(&worker_, &Worker::busyChanged, this, &Session::busyChanged);
    connect(&worker_, &Worker::failed, this, [this](const QString& cause) {
        playback_.pause();
        prompt_.tellFailure(cause);
    });
    connect(&reviewer_, &Reviewer::reviewed, this, &Session::noteReview);
    connect(&languages_, &Languages::chosen, this, &Session::refreshRun);
    connect(&navigation_, &Navigation::visited, this, [this] {
        if (workspace_->shows(navigation_.here())) {
            return;
        }
        if (navigation_.isReturning() && workspace_ != run() && workspace_ != build()) {
            Q_EMIT prompt_.announced(tr("That change was made in Build, or took something away"));
        } else {
            setWorkspace(build());
        }
    });
    connect(&file_, &WorldFile::saved, this, [this](const QString& path) {
        path_ = path;
        branchStore_.follow({qt(text_in(editor_.json(), "identity")), path, {}});
        preferences_.noteRecent(path);
        preferences_.setOpensInBuild(workspace_ == build());
        Q_EMIT fileChanged();
    });
}

/// A save that has been asked for is still made.
Session::~Session() { documentWorker_.finish(); }

void Session::provideTo(QQmlEngine& engine) {
    provide(engine, preferences_);
    provide(engine, prompt_);
    provide(engine, menu_);
    provide(engine, document_);
    provide(engine, reviewer_);
    provide(engine, navigation_);
    provide(engine, file_);
    provide(engine, editor_);
    provide(engine, commands_);
    provide(engine, languages_);
    provide(engine, spelling_);
    for (const auto& workspace : workspaces_) {
        workspace->provideTo(engine);
    }
}

QString Session::title() const { return worldTitle(editor_.json(), path_.isEmpty() ? tr("Untitled") : path_); }

QString Session::fileLabel() const {
    if (path_.isEmpty()) {
        return tr("No file yet");
    }
    return isBuiltIn(path_) ? tr("Example") : QFileInfo(path_).fileName();
}

bool Session::isWorking() {
    return isBusy() || documentWorker_.isBusy() || reviewer_.isWaiting() ||
           std::ranges::any_of(workspaces_, &Workspace::isWorking);
}

void Session::cancel() {
    playback_.pause();
    worker_.cancel();
}

void Session::noteReview() {
    const auto& review = reviewer_.latestShared();
    if (isOpen_ && review->world) {
        worker_.discard(std::exchange(runnable_, review));
    }
    if (workspace_->rerun() == Workspace::Rerun::afterEachEdit || !running_) {
        refreshRun();
    }
    for (const auto& workspace : workspaces_) {
        workspace->setSource({review, runnable_, log_, preferences_.limits()});
    }
    Q_EMIT fileChanged();
}

void Session::dropSources() { std::ranges::for_each(workspaces_, &Workspace::dropSource); }

void Session::showLog(const QString& path, std::shared_ptr<const Log> log, const LogStory& story) {
    if (!isOpen_) {
        adopt({}, openNew(preferences_.limits()), build());
    }
    dropSources();
    worker_.discard(std::exchange(log_, std::move(log)));
    logName_ = QFileInfo(path).fileName();
    running_ = nullptr;
    playback_.adoptLog(story);
    noteReview();
    switchTo("sift");
    preferences_.noteRecent(path);
}

void Session::closeLog() {
    if (log_) {
        worker_.discard(std::move(log_));
        logName_.clear();
        playback_.leave();
        noteReview();
        setWorkspace(build());
    }
}

/// The new run is played to the minute that the old one was at.
void Session::refreshRun() {
    if (running_ == runnable_ || log_) {
        return;
    }
    worker_.discard(std::exchange(running_, runnable_));
    editor_.noteRun();
    branchStore_.carryOver(running_->document);
    playback_.setWorld(running_->told);
}
