#pragma once

#include "app/forms/presenter.h"
#include "app/theme/badge.h"

struct OutlineRow {
    Q_GADGET
    Q_PROPERTY(QString pointer MEMBER pointer)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString note MEMBER note)
    Q_PROPERTY(QString glyph MEMBER glyph)
    Q_PROPERTY(Badge actor MEMBER actor)
    Q_PROPERTY(bool isList MEMBER isList)
    Q_PROPERTY(bool isOpen MEMBER isOpen)
    Q_PROPERTY(int severity MEMBER severity)

public:
    QString pointer;
    QString label;
    QString note;
    /// Only the world and its lists have one.
    QString glyph;
    Badge actor;
    bool isList = false;
    bool isOpen = false;
    /// 1 for a warning in it, 2 for an error.
    int severity = 0;
};

/// The world's lists and their definitions. A search looks through all of a definition's words.
class WorldOutline : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(RowModel* rows READ rows CONSTANT)
    /// Whether it lists the kinds of which the world has none.
    Q_PROPERTY(bool showsAll MEMBER showsAll_ WRITE setShowsAll NOTIFY changed)
    /// That of the page on show, or -1.
    Q_PROPERTY(int currentRow MEMBER currentRow_ NOTIFY changed)

public:
    using Presenter::Presenter;

    RowModel* rows() { return &rows_; }

    void setShowsAll(bool shows) {
        showsAll_ = shows;
        refresh();
    }
    Q_INVOKABLE void search(const QString& words);
    Q_INVOKABLE void setOpen(const QString& list, bool open);
    /// Goes to the page some rows on from the one on show; while searching, to the next match.
    Q_INVOKABLE void step(int by);

Q_SIGNALS:
    /// Another page is on show.
    void moved();

private:
    void componentComplete() override;
    void present() override;
    [[nodiscard]] bool isChangedBy(const dramaturg::Edit& edit) const override;

    [[nodiscard]] QList<OutlineRow> definitionsIn(const dramaturg::Pointer& list) const;

    std::string words_;
    QSet<QString> open_{"/actors"};
    bool showsAll_ = false;
    int currentRow_ = -1;
    RowModel rows_{OutlineRow::staticMetaObject};
};
