#pragma once

#include "app/forms/presenter.h"

#include <QColor>

struct SlotRow {
    Q_GADGET
    Q_PROPERTY(QString slot MEMBER slot)
    Q_PROPERTY(QColor colour MEMBER colour)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString note MEMBER note)
    Q_PROPERTY(QString pointer MEMBER pointer)

public:
    /// Only for the first status of a slot.
    QString slot;
    QColor colour;
    QString label;
    QString note;
    QString pointer;
};

/// The statuses, slot by slot.
class SlotsPresenter : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(RowModel* rows READ rows CONSTANT)

public:
    using Presenter::Presenter;

    RowModel* rows() { return &rows_; }
    /// Another status in the slot of the one at a pointer.
    Q_INVOKABLE void addBeside(const QString& status);

private:
    void present() override;

    RowModel rows_{SlotRow::staticMetaObject};
};
