#pragma once

#include "app/controls/rowModel.h"
#include "app/document/document.h"
#include "app/document/editor.h"
#include "app/story/playback.h"

struct LessonRow {
    Q_GADGET
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString how MEMBER how)
    Q_PROPERTY(bool done MEMBER done)

public:
    QString title;
    QString how;
    bool done = false;
};

/// The checklist of the first story. It ticks what the author has done, in whatever way they did it.
class Tutorial : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session owns the tutorial.")
    Q_PROPERTY(bool active MEMBER active_ NOTIFY changed)
    Q_PROPERTY(RowModel* lessons READ lessons CONSTANT)
    /// The first that is not done; their count once all are.
    Q_PROPERTY(int next MEMBER next_ NOTIFY changed)

public:
    Tutorial(const Editor& editor, const Document& document, const Playback& playback);

    RowModel* lessons() { return &lessons_; }
    /// It lasts until another world is opened.
    void begin();
    Q_INVOKABLE void end();
    void noteExport();

Q_SIGNALS:
    void changed();

private:
    void present();

    const Editor& editor_;
    bool active_ = false;
    bool hasAskedWhy_ = false;
    bool hasExported_ = false;
    int next_ = 0;
    RowModel lessons_{LessonRow::staticMetaObject};
};
