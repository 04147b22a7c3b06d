#pragma once

#include "app/controls/rowModel.h"
#include "app/story/runPresenter.h"
#include "app/theme/badge.h"

struct TurnRow {
    Q_GADGET
    Q_PROPERTY(Badge actor MEMBER actor)
    Q_PROPERTY(QString glyph MEMBER glyph)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString summary MEMBER summary)
    Q_PROPERTY(QString progress MEMBER progress)
    Q_PROPERTY(int lastStep MEMBER lastStep)

public:
    Badge actor;
    /// The icon of a row that is no actor's.
    QString glyph;
    QString title;
    QString summary;
    /// "acted", "idle", "skipped", "current" or "coming".
    QString progress;
    int lastStep = 0;
};

struct NoteRow {
    Q_GADGET
    Q_PROPERTY(QString kind MEMBER kind)
    Q_PROPERTY(QString mark MEMBER mark)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString aside MEMBER aside)
    Q_PROPERTY(QString reason MEMBER reason)
    Q_PROPERTY(QString test MEMBER test)
    Q_PROPERTY(bool testIsScript MEMBER testIsScript)
    Q_PROPERTY(Badge actor MEMBER actor)
    Q_PROPERTY(QString aboutActor MEMBER aboutActor)
    Q_PROPERTY(int page MEMBER page)

public:
    /// The name of a `Note::Kind`.
    QString kind;
    /// "", "done", "waits", "dropped" or "ruledOut".
    QString mark;
    QString title;
    QString aside;
    QString reason;
    QString test;
    bool testIsScript = false;
    Badge actor;
    QString aboutActor;
    int page = 0;
};

/// The Action Cycle panel: the turns of this minute, and the account of the current one.
class CyclePresenter : public RunPresenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(RowModel* turns READ turns CONSTANT)
    Q_PROPERTY(RowModel* notes READ notes CONSTANT)
    Q_PROPERTY(int currentRow MEMBER currentRow_ NOTIFY changed)
    Q_PROPERTY(QString position MEMBER position_ NOTIFY changed)

public:
    using RunPresenter::RunPresenter;

    RowModel* turns() { return &turns_; }
    RowModel* notes() { return &notes_; }

private:
    void present(const dramaturg::Snapshot* snapshot) override;

    RowModel turns_{TurnRow::staticMetaObject};
    RowModel notes_{NoteRow::staticMetaObject};
    int currentRow_ = -1;
    QString position_;
};
