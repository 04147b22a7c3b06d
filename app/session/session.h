#pragma once

#include "app/debugging/watchModel.h"
#include "app/debugging/whyNotModel.h"
#include "app/files/pddlFiles.h"
#include "app/help/tutorial.h"
#include "app/models/problemList.h"
#include "app/planning/instanceModel.h"
#include "app/planning/storyboardModel.h"
#include "app/playing/branchModel.h"
#include "app/playing/branchStore.h"
#include "app/playing/commandModel.h"
#include "app/playing/playerModel.h"
#include "app/rehearsing/approvals.h"
#include "app/rehearsing/rehearsalModel.h"
#include "app/session/examples.h"
#include "app/session/opening.h"
#include "app/session/playback.h"
#include "app/session/preferences.h"
#include "app/sifting/siftModel.h"

/// One window's work: the open world, its problems and its run.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes the session.")
    Q_PROPERTY(Playback* playback READ playback CONSTANT)
    Q_PROPERTY(Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(SiftModel* sifter READ sifter CONSTANT)
    Q_PROPERTY(PlayerModel* player READ player CONSTANT)
    Q_PROPERTY(CommandModel* typing READ typing CONSTANT)
    Q_PROPERTY(BranchModel* branches READ branches CONSTANT)
    Q_PROPERTY(WatchModel* watches READ watches CONSTANT)
    Q_PROPERTY(WhyNotModel* whyNot READ whyNot CONSTANT)
    Q_PROPERTY(RehearsalModel* rehearsal READ rehearsal CONSTANT)
    Q_PROPERTY(Approvals* approvals READ approvals CONSTANT)
    Q_PROPERTY(StoryboardModel* storyboard READ storyboard CONSTANT)
    Q_PROPERTY(InstanceModel* instances READ instances CONSTANT)
    /// The name of the log that is being sifted in place of the run; empty if none is.
    Q_PROPERTY(QString logName MEMBER logName_ NOTIFY fileChanged)
    Q_PROPERTY(RowModel* examples READ examples CONSTANT)
    Q_PROPERTY(RowModel* templates READ templates CONSTANT)
    Q_PROPERTY(Tutorial* tutorial READ tutorial CONSTANT)
    Q_PROPERTY(ProblemList* problems READ problems CONSTANT)
    /// Unsaved work that a crash has left.
    Q_PROPERTY(RowModel* recovered READ recovered CONSTANT)
    Q_PROPERTY(Workspace workspace MEMBER workspace_ WRITE setWorkspace NOTIFY workspaceChanged)
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY fileChanged)
    Q_PROPERTY(QString title READ title NOTIFY fileChanged)
    Q_PROPERTY(QString fileLabel READ fileLabel NOTIFY fileChanged)
    /// Where the open scenario first replays differently; empty if nowhere.
    Q_PROPERTY(QString difference READ difference NOTIFY differenceChanged)
    Q_PROPERTY(bool busy READ isBusy NOTIFY busyChanged)
    Q_PROPERTY(QString activity READ activity NOTIFY busyChanged)

public:
    enum Workspace { Build, Run, Sift, Rehearse, Storyboard };
    Q_ENUM(Workspace)

    Session();

    Playback* playback() { return &playback_; }
    Preferences* preferences() { return &preferences_; }
    Workshop& workshop() { return workshop_; }
    SiftModel* sifter() { return &sifter_; }
    PlayerModel* player() { return &player_; }
    CommandModel* typing() { return &typing_; }
    BranchModel* branches() { return &branches_; }
    WatchModel* watches() { return &watches_; }
    WhyNotModel* whyNot() { return &whyNot_; }
    RehearsalModel* rehearsal() { return &rehearsal_; }
    Approvals* approvals() { return &approvals_; }
    StoryboardModel* storyboard() { return &storyboard_; }
    InstanceModel* instances() { return &instances_; }
    /// Whether any work at all is still to come back.
    [[nodiscard]] bool isWorking();
    RowModel* examples() { return &examples_; }
    RowModel* templates() { return &templates_; }
    Tutorial* tutorial() { return &tutorial_; }
    ProblemList* problems() { return &problems_; }
    RowModel* recovered() { return workshop_.recovery().found(); }

    /// Going to Run brings the run up to the latest version of the world that has no errors.
    void setWorkspace(Workspace workspace);
    [[nodiscard]] bool isOpen() const { return isOpen_; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString fileLabel() const;
    [[nodiscard]] QString difference() const { return playback_.run() == openedRun_ ? difference_ : QString(); }
    [[nodiscard]] bool isBusy() const { return worker_.isBusy(); }
    [[nodiscard]] QString activity() const { return worker_.activity(); }
    /// From 0 to 1, or negative if there is no telling.
    Q_INVOKABLE [[nodiscard]] double progress() const { return worker_.progress(); }
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void closeLog();
    Q_INVOKABLE void openInRun(int page);
    /// Shows in the causal graph how word of the selected event spread.
    Q_INVOKABLE void showRumour();

    // sessionFiles.cpp
    // Each of these asks first about unsaved work. What is open stays open if a file cannot be read.
    Q_INVOKABLE void startNew();
    Q_INVOKABLE void startAdventure();
    Q_INVOKABLE void startFrom(const QString& templatePath);
    Q_INVOKABLE void startTutorial();
    Q_INVOKABLE void open(const QString& path);
    /// Opens the first that is a file on this machine.
    Q_INVOKABLE void openDropped(const QList<QUrl>& addresses);
    /// Reads the file again, keeping the seed.
    Q_INVOKABLE void reload();
    Q_INVOKABLE void restore(int recoveredRow);
    Q_INVOKABLE void close();
    /// Whether the window may close now. If not, `quitAllowed` may follow.
    Q_INVOKABLE bool mayQuit();

    Q_INVOKABLE void discardRecovered(int row);
    Q_INVOKABLE void save() { saveThen(nullptr); }
    Q_INVOKABLE void saveAs() { saveAsThen(nullptr); }
    /// Writes the run as far as it has been played. It replaces a file without asking.
    void exportTo(const QString& path);
    Q_INVOKABLE void chooseFileToOpen();
    Q_INVOKABLE void chooseFileToExport();

    // sessionFormats.cpp
    Q_INVOKABLE void chooseFileToImport();
    /// By its name; as a game, if that says nothing.
    void importFile(const QString& path);
    void importGame(const QString& path);
    /// Ends with a report.
    void importStoryworld(const QString& path);
    /// Lists what the format cannot hold before it asks for a file.
    void chooseFileToExportGame();
    /// Makes a new world of a domain and a problem, given in either order. Without `other` it looks beside `one`, and
    /// then asks.
    void importPddl(const QString& one, const QString& other = {});

    // sessionMenus.cpp
    Q_INVOKABLE void offerFileCommands(QQuickItem* anchor);
    Q_INVOKABLE void offerAnything();

Q_SIGNALS:
    void fileChanged();
    void workspaceChanged();
    void differenceChanged();
    void busyChanged();
    void quitAllowed();

private:
    using Then = std::function<void()>;

    void afterUnsavedWork(const Then& then);
    void saveThen(const Then& then);
    void saveAsThen(const Then& then);
    void load(const dramaturg::Input& input, std::uint64_t seed, const std::function<void(Opened)>& then);
    void adopt(const QString& path, Opened opened, Workspace workspace);
    /// `read` runs on the worker, and `then` once the world is open.
    void importWith(const QString& path, Workspace workspace,
                    const std::function<tl::expected<dramaturg::Json, dramaturg::FileTrouble>()>& read,
                    const Then& then = {});
    void openLog(const dramaturg::Input& input);
    void noteReview();
    void showInRun(const Viewing& viewing);
    void show(const Viewing& viewing);
    void refreshRun();
    [[nodiscard]] QString suggestedFile();
    std::vector<ChoiceMenu::Item> fileCommands();
    void offerTemplates();

    Preferences preferences_;
    Worker worker_;
    Playback playback_{worker_};
    Workshop workshop_{this};
    ProblemList problems_{workshop_, playback_};
    SiftModel sifter_{workshop_, playback_};
    PlayerModel player_{workshop_, playback_};
    CommandModel typing_{workshop_, playback_};
    BranchModel branches_{workshop_, playback_};
    BranchStore branchStore_{playback_, *workshop_.prompt()};
    WatchModel watches_{workshop_, playback_};
    WhyNotModel whyNot_{workshop_, playback_};
    RehearsalModel rehearsal_{workshop_, playback_};
    Approvals approvals_{workshop_, playback_};
    StoryboardModel storyboard_{workshop_, playback_};
    InstanceModel instances_{workshop_, playback_};
    RowModel examples_{ExampleRow::staticMetaObject};
    RowModel templates_{ExampleRow::staticMetaObject};
    Tutorial tutorial_{workshop_, playback_};

    bool isOpen_ = false;
    Workspace workspace_ = Run;
    /// What was opened or last saved: a world, a scenario or an example. Empty for a new world.
    QString path_;
    /// The folder of the file that the world was imported from, if it was.
    QString importedFrom_;
    QString difference_;
    int openedRun_ = -1;
    /// The latest version without errors, and the one that the run is of.
    std::shared_ptr<const dramaturg::Review> runnable_;
    std::shared_ptr<const dramaturg::Review> running_;
    std::shared_ptr<const dramaturg::Log> log_;
    QString logName_;
};
