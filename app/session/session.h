#pragma once

#include "app/models/problemRows.h"
#include "app/session/examples.h"
#include "app/session/opening.h"
#include "app/session/playback.h"
#include "app/session/preferences.h"

/// One window's work: the open file, its problems and its run.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes the session.")
    Q_PROPERTY(Playback* playback READ playback CONSTANT)
    Q_PROPERTY(Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(RowModel* examples READ examples CONSTANT)
    /// The world's errors and warnings, after the scripts that have failed in this run.
    Q_PROPERTY(RowModel* problems READ problems CONSTANT)
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY fileChanged)
    Q_PROPERTY(bool hasErrors READ hasErrors NOTIFY fileChanged)
    Q_PROPERTY(QString title READ title NOTIFY fileChanged)
    Q_PROPERTY(QString fileLabel READ fileLabel NOTIFY fileChanged)
    /// The first page at which the open scenario replays differently, or 0.
    Q_PROPERTY(int difference READ difference NOTIFY differenceChanged)
    Q_PROPERTY(bool busy READ isBusy NOTIFY busyChanged)
    Q_PROPERTY(QString activity READ activity NOTIFY busyChanged)

public:
    Session();

    Playback* playback() { return &playback_; }
    Preferences* preferences() { return &preferences_; }
    RowModel* examples() { return &examples_; }
    RowModel* problems() { return &problems_; }

    [[nodiscard]] bool isOpen() const { return opened_.document != nullptr; }
    [[nodiscard]] bool hasErrors() const { return dramaturg::has_errors(opened_.problems); }
    [[nodiscard]] QString title() const { return opened_.title; }
    [[nodiscard]] QString fileLabel() const;
    [[nodiscard]] int difference() const {
        return playback_.run() == openedRun_ ? static_cast<int>(opened_.difference) : 0;
    }
    [[nodiscard]] bool isBusy() const { return worker_.isBusy(); }
    [[nodiscard]] QString activity() const { return worker_.activity(); }
    /// From 0 to 1, or negative if there is no telling.
    Q_INVOKABLE [[nodiscard]] double progress() const { return worker_.progress(); }

    /// What is open stays open if the file cannot be read.
    Q_INVOKABLE void open(const QString& path);
    /// Reads the file again, keeping the seed.
    Q_INVOKABLE void reload();
    Q_INVOKABLE void close();
    /// Writes the run as far as it has been played. If the file exists it only asks, unless `overwrite` is set.
    Q_INVOKABLE void exportTo(const QString& path, bool overwrite);
    Q_INVOKABLE void cancel();

    Q_INVOKABLE void chooseFileToOpen();
    Q_INVOKABLE void chooseFileToExport();

Q_SIGNALS:
    void fileChanged();
    void differenceChanged();
    void busyChanged();
    void overwriteAsked(const QString& path, const QString& fileName);
    void exported(const QString& message);
    void failed(const QString& title, const QString& cause);

private:
    void load(const QString& path, std::uint64_t seed);
    void adopt(const QString& path, Opened opened);
    void listProblems();
    [[nodiscard]] QString startingFolder();

    Preferences preferences_;
    Worker worker_;
    Playback playback_{worker_};
    RowModel examples_{ExampleRow::staticMetaObject};
    RowModel problems_{ProblemRow::staticMetaObject};
    QList<ProblemRow> worldProblems_;

    QString path_;
    Opened opened_;
    int openedRun_ = -1;
};
