#pragma once

#include "app/controls/rowModel.h"
#include "app/document/reviewer.h"

#include <QLockFile>
#include <QTimer>

/// Where a document came from.
struct Provenance {
    /// Empty if it has no file of its own yet.
    QString path;
    /// The `fingerprint` of what that file held when it was last read or written.
    QByteArray fingerprint;
    /// The world that it then held, which is the base of a merge. It is not known of recovered work.
    std::shared_ptr<const dramaturg::Json> contents = nullptr;
};

struct RecoveredRow {
    Q_GADGET
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString when MEMBER when)

public:
    QString title;
    QString when;
    /// A world file.
    QString file;
    Provenance provenance;
};

/// Keeps a copy of unsaved work, and finds those that a crash has left. A copy is an ordinary world file, with a note
/// beside it of where it came from, and is locked while its program runs.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(const Document& document, Reviewer& reviewer, const Provenance& provenance);
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;
    /// The reviewer's worker must have stopped.
    ~Autosave() override;

    RowModel* found() { return &found_; }
    /// Carries on with a copy that was found, in place of the present one.
    void takeOver(const QString& file);
    void discard(const QString& file);

Q_SIGNALS:
    void failed(const QString& cause);

private:
    void search();
    void write();
    void forget();

    const Document& document_;
    Reviewer& reviewer_;
    const Provenance& provenance_;
    QString file_;
    std::unique_ptr<QLockFile> lock_;
    /// Files whose removal may still be waiting on the worker.
    QStringList unwanted_;
    bool hasFailed_ = false;
    QTimer delay_;
    RowModel found_{RecoveredRow::staticMetaObject};
};
