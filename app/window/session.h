#pragma once

#include "app/build/buildWorkspace.h"
#include "app/controls/preferences.h"
#include "app/document/languages.h"
#include "app/document/merger.h"
#include "app/files/importing.h"
#include "app/forms/spelling.h"
#include "app/help/tutorial.h"
#include "app/run/runWorkspace.h"
#include "app/story/opening.h"
#include "app/window/examples.h"
#include "app/window/logOpener.h"
#include "app/window/publisher.h"

/// One window's work. It owns the open world, the run and the workspaces, and gives each the others that it uses.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes the session.")
    Q_PROPERTY(Playback* playback READ playback CONSTANT)
    /// Each is a `Workspace`. They are in the order of the rail.
    Q_PROPERTY(QVariantList workspaces READ workspaces CONSTANT)
    Q_PROPERTY(Workspace* workspace MEMBER workspace_ WRITE setWorkspace NOTIFY workspaceChanged)
    /// The two that the window's frame reports on, and falls back to.
    Q_PROPERTY(BuildWorkspace* build READ build CONSTANT)
    Q_PROPERTY(RunWorkspace* run READ run CONSTANT)
    /// The name of the log that is being sifted in place of the run; empty if none is.
    Q_PROPERTY(QString logName MEMBER logName_ NOTIFY fileChanged)
    /// What can be imported, in a phrase.
    Q_PROPERTY(QString importable READ importable CONSTANT)
    Q_PROPERTY(RowModel* examples READ examples CONSTANT)
    Q_PROPERTY(RowModel* templates READ templates CONSTANT)
    Q_PROPERTY(Tutorial* tutorial READ tutorial CONSTANT)
    Q_PROPERTY(Publisher* publisher READ publisher CONSTANT)
    Q_PROPERTY(LogOpener* logOpener READ logOpener CONSTANT)
    Q_PROPERTY(Merger* merger READ merger CONSTANT)
    /// Unsaved work that a crash has left.
    Q_PROPERTY(RowModel* recovered READ recovered CONSTANT)
    /// Whether the world has been edited since the run was made.
    Q_PROPERTY(bool isRunStale READ isRunStale NOTIFY fileChanged)
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY fileChanged)
    Q_PROPERTY(QString title READ title NOTIFY fileChanged)
    Q_PROPERTY(QString fileLabel READ fileLabel NOTIFY fileChanged)
    /// Where the open scenario first replays differently; empty if nowhere.
    Q_PROPERTY(QString difference READ difference NOTIFY differenceChanged)
    Q_PROPERTY(bool busy READ isBusy NOTIFY busyChanged)
    Q_PROPERTY(QString activity READ activity NOTIFY busyChanged)

public:
    Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() override;

    /// Call it before the engine loads anything.
    void provideTo(QQmlEngine& engine);

    Playback* playback() { return &playback_; }
    Preferences& preferences() { return preferences_; }
    Document& document() { return document_; }
    Editor& editor() { return editor_; }
    Navigation& navigation() { return navigation_; }
    ChoiceMenu& menu() { return menu_; }
    /// Whether any work at all is still to come back.
    [[nodiscard]] bool isWorking();
    RowModel* examples() { return &examples_; }
    RowModel* templates() { return &templates_; }
    Tutorial* tutorial() { return &tutorial_; }
    Publisher* publisher() { return &publisher_; }
    LogOpener* logOpener() { return &logOpener_; }
    Merger* merger() { return &merger_; }
    RowModel* recovered() { return recovery_.found(); }

    [[nodiscard]] bool isOpen() const { return isOpen_; }
    [[nodiscard]] bool isRunStale() const { return running_ != runnable_; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString fileLabel() const;
    [[nodiscard]] QString difference() const { return playback_.run() == openedRun_ ? difference_ : QString(); }
    [[nodiscard]] bool isBusy() const { return worker_.isBusy(); }
    [[nodiscard]] QString activity() const { return worker_.activity(); }
    /// From 0 to 1, or negative if there is no telling.
    Q_INVOKABLE [[nodiscard]] double progress() const { return worker_.progress(); }
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void closeLog();

    // workspaces.cpp
    [[nodiscard]] QVariantList workspaces() const;
    [[nodiscard]] Workspace* workspace() const { return workspace_; }
    /// The workspace of a class.
    template <class Wanted> [[nodiscard]] Wanted* find() const {
        const auto found = std::ranges::find_if(
            workspaces_, [](const auto& one) { return qobject_cast<Wanted*>(one.get()) != nullptr; });
        return found == workspaces_.end() ? nullptr : qobject_cast<Wanted*>(found->get());
    }
    [[nodiscard]] BuildWorkspace* build() const { return find<BuildWorkspace>(); }
    [[nodiscard]] RunWorkspace* run() const { return find<RunWorkspace>(); }
    /// If it needs a run and the world has never been without errors, Build is shown instead.
    void setWorkspace(Workspace* workspace);
    void switchTo(const QString& name) { setWorkspace(named(name)); }
    Q_INVOKABLE [[nodiscard]] QString shortcutOf(Workspace* workspace) const;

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
    static QString importable();
    Q_INVOKABLE void chooseFileToImport();
    /// By its name. For a format that comes as two files, it looks beside this one for `partner`, and then asks.
    void importFrom(const QString& path, const QString& partner = {});
    /// Lists what the format cannot hold before it asks for a file.
    void chooseFileToExportGame();
    /// The run as prose, as far as it has been played. `ending` is ".md" or ".html".
    void chooseFileToExportStory(const QString& ending);
    Q_INVOKABLE void publish() { publisher_.begin(suggestedFile()); }

    // sessionGames.cpp
    /// Shows a saved game in the world that is open, or asks for its own.
    void openSavedGame(const dramaturg::Input& input);
    /// The run as far as it has been played.
    void chooseFileToSaveGame();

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

    void addWorkspaces();
    template <class Made, class... Given> void add(Given&... given) {
        join(std::make_unique<Made>(playback_, given...));
    }
    void join(std::unique_ptr<Workspace> made);
    [[nodiscard]] Workspace* named(const QString& name) const;
    void afterUnsavedWork(const Then& then);
    void saveThen(const Then& then);
    void saveAsThen(const Then& then);
    void load(const dramaturg::Input& input, std::uint64_t seed, const std::function<void(Opened)>& then);
    void adopt(const QString& path, Opened opened, Workspace* workspace);
    void importWith(const dramaturg::Importer& importer, const QString& path, const QString& partner);
    void tellOfImport(const QString& name, const dramaturg::ImportAccount& account);
    void showLog(const QString& path, std::shared_ptr<const dramaturg::Log> log, const dramaturg::LogStory& story);
    void askForWorldOf(const dramaturg::Input& game, const QString& title);
    void showGame(const QString& path, OpenedGame game);
    void saveGameTo(const QString& path, const std::shared_ptr<const std::string>& bytes);
    void noteReview();
    void showInRun(const Viewing& viewing);
    void replay(const Viewing& viewing);
    void dropSources();
    void refreshRun();
    [[nodiscard]] QString suggestedFile();
    std::vector<ChoiceMenu::Item> fileCommands();
    void offerTemplates();
    void exportStory(const QString& path, bool asHtml);

    Preferences preferences_{this};
    Prompt prompt_{this};
    ChoiceMenu menu_{this};
    /// One is for the run, and for opening and exporting. The other checks and saves the document.
    Worker worker_;
    Worker documentWorker_;
    Playback playback_{worker_};
    Document document_{this};
    Reviewer reviewer_{document_, documentWorker_};
    Navigation navigation_{document_};
    WorldFile file_{document_, reviewer_, prompt_};
    Autosave recovery_{document_, reviewer_, file_.provenance()};
    Editor editor_{document_, reviewer_, navigation_, file_};
    Commands commands_{editor_, reviewer_, navigation_, menu_, prompt_};
    Languages languages_{editor_, reviewer_, navigation_, file_, menu_, prompt_};
    Spelling spelling_{editor_, reviewer_, menu_};
    Merger merger_{editor_, document_, reviewer_, file_, prompt_};
    BranchStore branchStore_{playback_, prompt_};
    std::vector<std::unique_ptr<Workspace>> workspaces_;
    RowModel examples_{ExampleRow::staticMetaObject};
    RowModel templates_{ExampleRow::staticMetaObject};
    Tutorial tutorial_{editor_, document_, playback_};
    Publisher publisher_{editor_, reviewer_, navigation_, file_, prompt_, worker_};
    LogOpener logOpener_{prompt_, worker_, std::bind_front(&Session::showLog, this)};

    bool isOpen_ = false;
    Workspace* workspace_ = nullptr;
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
