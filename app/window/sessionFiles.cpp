#include "app/controls/fileDialogs.h"
#include "app/document/exporting.h"
#include "app/files/storyFiles.h"
#include "app/theme/naming.h"
#include "app/window/session.h"
#include "core/formats/scott_adams/stock.h"
#include "core/play/carrying_over.h"
#include "core/prose/words.h"
#include "core/syntax/names.h"

#include <QDir>

using namespace dramaturg;

void Session::afterUnsavedWork(const Then& then) {
    editor_.settle();
    if (!document_.isUnsaved()) {
        then();
        return;
    }
    playback_.pause();
    // The author may go on editing while a large world is written.
    const Then saveFirst = [=, this] { saveThen([=, this] { afterUnsavedWork(then); }); };
    prompt_.ask(tr("Save the changes to %1?").arg(title()), tr("If you don’t, they will be lost."),
                {tr("Save"), saveFirst}, {tr("Don’t save"), then});
}

void Session::startNew() {
    afterUnsavedWork([this] { adopt({}, openNew(preferences_.limits()), build()); });
}

void Session::startFrom(const QString& templatePath) {
    afterUnsavedWork(
        [=, this] { adopt({}, openDocument(*loadWorld(templatePath).value(), preferences_.limits()), build()); });
}

void Session::startTutorial() {
    afterUnsavedWork([this] {
        adopt({}, openNew(preferences_.limits()), build());
        tutorial_.begin();
    });
}

void Session::openDropped(const QList<QUrl>& addresses) {
    if (const auto file = std::ranges::find_if(addresses, &QUrl::isLocalFile); file != addresses.end()) {
        open(file->toLocalFile());
    }
}

void Session::startAdventure() {
    afterUnsavedWork([this] { adopt({}, openDocument(scott::new_adventure(), preferences_.limits()), build()); });
}

void Session::open(const QString& path) {
    const QString whole = QFileInfo(path).absoluteFilePath();
    if (importerFor(path) != nullptr) {
        importFrom(whole);
        return;
    }
    const Input input(whole);
    if (isSavedGame(input)) {
        openSavedGame(input);
        return;
    }
    if (isLog(input)) {
        playback_.pause();
        logOpener_.open(input);
        return;
    }
    afterUnsavedWork([=, this] {
        load(input, 1, [=, this](Opened opened) {
            const bool isOwn = !opened.provenance.path.isEmpty();
            adopt(whole, std::move(opened), isOwn && preferences_.opensInBuild() ? named("build") : run());
        });
    });
}

void Session::reload() {
    if (isOpen_ && !path_.isEmpty()) {
        afterUnsavedWork([this] {
            load(path_, playback_.seed().toULongLong(), [this](Opened opened) {
                if (opened.branches.empty()) {
                    opened.branches = carry_over(playback_.branches().all(), branchStore_.world(), opened.editable);
                }
                const QString page = navigation_.page();
                adopt(path_, std::move(opened), workspace_);
                if (workspace_ == build()) {
                    navigation_.go(page);
                }
            });
        });
    }
}

void Session::restore(int recoveredRow) {
    afterUnsavedWork([this, copy = recovered()->at<RecoveredRow>(recoveredRow)] {
        load(copy.file, 1, [=, this](Opened opened) {
            opened.provenance = copy.provenance;
            adopt(copy.provenance.path, std::move(opened), build());
            recovery_.takeOver(copy.file);
            document_.markSaved(-1);
        });
    });
}

void Session::discardRecovered(int row) {
    const auto copy = recovered()->at<RecoveredRow>(row);
    prompt_.ask(tr("Discard the recovered work on %1?").arg(copy.title), tr("This cannot be undone."),
                {tr("Discard"), [=, this] { recovery_.discard(copy.file); }});
}

void Session::close() {
    afterUnsavedWork([this] {
        adopt({}, openNew(preferences_.limits()), build());
        isOpen_ = false;
        running_ = runnable_ = nullptr;
        playback_.adopt(nullptr);
        Q_EMIT fileChanged();
    });
}

bool Session::mayQuit() {
    editor_.settle();
    if (document_.isUnsaved()) {
        afterUnsavedWork([this] {
            document_.markSaved(document_.revision());
            Q_EMIT quitAllowed();
        });
        return false;
    }
    return true;
}

void Session::load(const Input& input, std::uint64_t seed, const std::function<void(Opened)>& then) {
    playback_.pause();
    const QString name = QFileInfo(input.path()).fileName();
    worker_.submit(tr("Opening %1").arg(name),
                   [=, this, limits = preferences_.limits(),
                    revision = document_.revision()](Worker::Task& task) -> Worker::Delivery {
                       const auto opened = std::make_shared<Read<Opened>>(openFile(input, seed, limits, task));
                       if (task.cancelled) {
                           return nullptr;
                       }
                       if (!*opened) {
                           return [=, this] {
                               prompt_.tell(tr("%1 cannot be opened").arg(name),
                                            qt(capitalised(opened->error().message())));
                           };
                       }
                       return [=, this] {
                           // The author may have gone on editing while a large file was read.
                           editor_.settle();
                           const Then finish = [=] { then(std::move(**opened)); };
                           revision == document_.revision() ? finish() : afterUnsavedWork(finish);
                       };
                   });
}

void Session::adopt(const QString& path, Opened opened, Workspace* workspace) {
    isOpen_ = true;
    worker_.discard(std::move(log_));
    logName_.clear();
    dropSources();
    path_ = path;
    difference_ = opened.difference;
    importedFrom_.clear();
    running_ = runnable_ = opened.review->world ? opened.review : nullptr;
    // A scenario's branches are its own, and not those of the world inside it.
    const std::vector<Branch> kept =
        branchStore_.turnTo({opened.scenario ? QString() : qt(text_in(opened.editable, "identity")), path,
                             opened.scenario.value_or(opened.provenance.fingerprint)},
                            opened.review->document);
    playback_.adopt(std::move(opened.stepper), std::move(opened.branches));
    playback_.branches().take_in(kept);
    // A world that can only be typed at does nothing until it is played.
    if (const auto& world = playback_.world();
        world && !world->player.has_menus && world->protagonist && !playback_.branches().direction().played) {
        playback_.branches().begin(playback_.branches().branch().seed, Direction::anew(true));
        playback_.restart();
    }
    openedRun_ = playback_.run();
    editor_.open(std::move(opened.editable), opened.review, opened.provenance);
    setWorkspace(workspace);
    if (!path.isEmpty() && !isBuiltIn(path)) {
        preferences_.noteRecent(path);
    }
    Q_EMIT differenceChanged();
}

QString Session::suggestedFile() {
    RowModel& recent = *preferences_.recentFiles();
    const QString usual = recent.count() > 0 ? QFileInfo(recent.at<RecentRow>(0).path).path() : QDir::homePath();
    const QDir folder(path_.isEmpty() && !importedFrom_.isEmpty() ? importedFrom_ : usual);
    return folder.filePath(path_.isEmpty() ? qt(to_id(title().toStdString())) : stem(path_));
}

void Session::saveThen(const Then& then) {
    editor_.settle();
    const QString path = file_.provenance().path;
    path.isEmpty() ? saveAsThen(then) : file_.saveTo(path, then);
}

void Session::saveAsThen(const Then& then) {
    if (isOpen_) {
        editor_.settle();
        playback_.pause();
        askForFileToWrite(*this, tr("Save World"), suggestedFile(), ".world.json",
                          [=, this](const QString& path) { file_.saveTo(path, then); });
    }
}

void Session::exportTo(const QString& path) {
    Prompt* const prompt = &prompt_;
    const QString name = QFileInfo(path).fileName();
    const QString refusal = tr("%1 was not written").arg(name);
    if (!playback_.stepper()) {
        return;
    }
    playback_.pause();
    worker_.submit(tr("Exporting %1").arg(name),
                   [=, this, stepper = playback_.stepper(), tried = playback_.branches().all(),
                    document = running_->told->document](Worker::Task& task) -> Worker::Delivery {
                       const Cancellable cancellable(*stepper, task);
                       const Story* story = stepper->recording().at_end();
                       if (story == nullptr) {
                           return nullptr;
                       }
                       const auto saved = saveScenario(
                           path, *document, *story,
                           [&](double done) {
                               task.progress = done;
                               return !task.cancelled;
                           },
                           tried);
                       if (!saved) {
                           const QString cause = task.cancelled ? tr("The export was stopped") : saved.error();
                           return [=] { prompt->tell(refusal, tr("%1. Nothing on the disk has changed.").arg(cause)); };
                       }
                       return [=, this, events = story->history().size(), minutes = story->minutes()] {
                           tutorial_.noteExport();
                           preferences_.noteRecent(QFileInfo(path).absoluteFilePath());
                           Q_EMIT prompt->announced(
                               tr("Exported %1 in %2 to %3")
                                   .arg(qt(counted(events, "event")), qt(counted(minutes, "minute")), name));
                       };
                   });
}

void Session::chooseFileToOpen() {
    playback_.pause();
    askForFileToRead(
        *this, tr("Open"), QFileInfo(suggestedFile()).path(), tr("Worlds, scenarios, saved games and logs"),
        [this](const QString& path) { open(path); }, "*.json *.save *.jsonl *.ndjson *.log *.csv *.tsv *.xml");
}

/// The scenario is of the run that is on show, with the patterns as they are now.
void Session::chooseFileToExport() {
    setWorkspace(workspace_ == named("sift") && !log_ ? workspace_ : run());
    refreshRun();
    askForFileToWrite(*this, tr("Export Scenario"), suggestedFile(), ".scenario.json", [this](const QString& path) {
        whenWritable(file_, prompt_, path, [=, this] { exportTo(path); },
                     {.world = &branchStore_.world(), .branches = playback_.branches().all(), .hasGoneBack = true});
    });
}
