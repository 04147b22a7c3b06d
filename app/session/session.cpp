#include "app/session/session.h"

#include "app/files/storyFiles.h"
#include "app/models/naming.h"
#include "core/syntax/names.h"

#include <QFileInfo>

using namespace dramaturg;

Session::Session() {
    examples_.setRows(listWorlds(":/examples"));
    templates_.setRows(listWorlds(":/templates"));
    const auto passOnRun = [this] {
        playback_.setLimits(preferences_.limits());
        rehearsal_.setLimits(preferences_.limits());
        workshop_.story()->setRun(playback_.seed().toULongLong(), preferences_.limits());
    };
    passOnRun();
    connect(&preferences_, &Preferences::limitsChanged, this, passOnRun);
    connect(&playback_, &Playback::seedChanged, this, passOnRun);
    connect(&playback_, &Playback::changed, this, &Session::differenceChanged);
    connect(&worker_, &Worker::busyChanged, this, &Session::busyChanged);
    connect(&worker_, &Worker::failed, this, [this](const QString& cause) {
        playback_.pause();
        workshop_.prompt()->tellFailure(cause);
    });
    connect(&workshop_.reviewer(), &Reviewer::reviewed, this, &Session::noteReview);
    connect(&rehearsal_, &RehearsalModel::viewingWanted, this, &Session::showInRun);
    connect(&approvals_, &Approvals::viewingWanted, this, &Session::showInRun);
    connect(&storyboard_, &StoryboardModel::viewingWanted, this, &Session::show);
    connect(&approvals_, &Approvals::savingWanted, this, [this](const Then& then) { saveThen(then); });
    connect(workshop_.navigation(), &Navigation::visited, this, [this] {
        const std::string list = outer_part(workshop_.navigation()->here(), 1);
        const bool stays = (workspace_ == Sift && list == "/patterns") ||
                           (workspace_ == Storyboard && (list == "/storyboards" || list == "/goals"));
        setWorkspace(stays ? workspace_ : Build);
    });
    connect(workshop_.file(), &WorldFile::saved, this, [this](const QString& path) {
        path_ = path;
        branchStore_.follow({qt(text_in(workshop_.json(), "identity")), path, {}});
        preferences_.noteRecent(path);
        preferences_.setOpensInBuild(workspace_ == Build);
        Q_EMIT fileChanged();
    });
}

QString Session::title() const { return worldTitle(workshop_.json(), path_.isEmpty() ? tr("Untitled") : path_); }

QString Session::fileLabel() const {
    if (path_.isEmpty()) {
        return tr("No file yet");
    }
    return isBuiltIn(path_) ? tr("Example") : QFileInfo(path_).fileName();
}

bool Session::isWorking() {
    const std::array<const PaneModel*, 8> models{&typing_,    &branches_,  &watches_,    &whyNot_,
                                                 &rehearsal_, &approvals_, &storyboard_, &instances_};
    return isBusy() || workshop_.isBusy() || sifter_.isBusy() || std::ranges::any_of(models, &PaneModel::isBusy);
}

void Session::cancel() {
    playback_.pause();
    worker_.cancel();
}

void Session::setWorkspace(Workspace workspace) {
    workshop_.settle();
    if (workspace != Build && workspace != Sift) {
        closeLog();
    }
    if (workspace == Build || workspace == Rehearse) {
        playback_.pause();
    }
    if (workspace != Build && (workspace != Sift || workspace_ != Sift)) {
        refreshRun();
    }
    const Workspace possible = running_ || log_ ? workspace : Build;
    if (std::exchange(workspace_, possible) == possible) {
        return;
    }
    sifter_.setActive(possible == Sift);
    approvals_.setActive(possible == Rehearse);
    storyboard_.setActive(possible == Storyboard);
    if (possible == Sift && !log_ && (!playback_.isReady() || playback_.seenPages() == 0) && !playback_.isSeeking()) {
        playback_.goToMinute(StoryPreview::most_minutes - 1);
    }
    if (possible == Sift && !workshop_.navigation()->page().startsWith("/patterns/") &&
        !list_in(workshop_.json(), "patterns").empty()) {
        workshop_.navigation()->go("/patterns/0");
    }
    Q_EMIT workspaceChanged();
}

/// In Sift only patterns are edited, which leave the story as it is, so the run is not started again for them.
void Session::noteReview() {
    const auto& review = workshop_.reviewer().latestShared();
    if (isOpen_ && review->world) {
        worker_.discard(std::exchange(runnable_, review));
    }
    if (workspace_ == Run || workspace_ == Rehearse || !running_) {
        refreshRun();
    }
    sifter_.setSource(log_ ? review : runnable_, log_, preferences_.limits());
    rehearsal_.setSource(runnable_);
    approvals_.setSource(runnable_);
    storyboard_.setSource(runnable_, preferences_.limits());
    Q_EMIT fileChanged();
}

void Session::openInRun(int page) {
    setWorkspace(Run);
    playback_.goToPage(page);
}

void Session::showRumour() {
    setWorkspace(Sift);
    sifter_.showRumour(playback_.selectedPage());
}

void Session::showInRun(const Viewing& viewing) {
    setWorkspace(Run);
    if (playback_.world()) {
        show(viewing);
        whyNot_.askAboutRun(viewing.missingVerb, viewing.minute);
    }
}

void Session::show(const Viewing& viewing) {
    refreshRun();
    player_.setBackstage(true);
    playback_.branches().begin(viewing.seed, viewing.direction);
    playback_.replay(viewing.minute, viewing.page);
}

void Session::openLog(const Input& input) {
    const QString& path = input.path();
    playback_.pause();
    const QString name = QFileInfo(path).fileName();
    worker_.submit(tr("Opening %1").arg(name), [=, this](Worker::Task& task) -> Worker::Delivery {
        const auto log = loadLog(input, [&](double done) {
                             task.progress = done;
                             return !task.cancelled;
                         }).map([](Log read) { return std::make_shared<const Log>(std::move(read)); });
        if (task.cancelled) {
            return nullptr;
        }
        const LogStory story = log ? tell_log(**log, Json::object()) : LogStory();
        if (!story.state) {
            const QString cause = qt(capitalised(log ? story.problems[0].message : log.error().message()));
            return [=, this] { workshop_.prompt()->tell(tr("%1 cannot be opened").arg(name), cause); };
        }
        return [=, this] {
            if (!isOpen_) {
                adopt({}, openNew(preferences_.limits()), Build);
            }
            sifter_.setSource(nullptr, nullptr, {});
            log_ = *log;
            logName_ = name;
            running_ = nullptr;
            playback_.adoptLog(story);
            noteReview();
            setWorkspace(Sift);
            preferences_.noteRecent(path);
        };
    });
}

void Session::closeLog() {
    if (log_) {
        worker_.discard(std::move(log_));
        logName_.clear();
        playback_.leave();
        noteReview();
        setWorkspace(Build);
    }
}

/// The new run is played to the minute that the old one was at.
void Session::refreshRun() {
    if (running_ == runnable_ || log_) {
        return;
    }
    worker_.discard(std::exchange(running_, runnable_));
    workshop_.noteRun();
    watches_.carryOver(branchStore_.world(), *running_->document);
    branchStore_.carryOver(running_->document);
    playback_.setWorld(running_->world);
}
