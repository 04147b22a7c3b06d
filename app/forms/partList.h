#pragma once

#include "app/forms/presenter.h"

struct PartRow {
    Q_GADGET
    Q_PROPERTY(int place MEMBER place)

public:
    int place = 0;
};

/// A list of parts, such as a verb's roles, and which of them is open. A part stays open as others come and go, and
/// opens when it is sought.
class PartList : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    /// One row for each part, so that a view keeps the others' delegates when one is added.
    Q_PROPERTY(RowModel* places READ places CONSTANT)
    /// A pointer, or nothing.
    Q_PROPERTY(QString open MEMBER open_ WRITE setOpen NOTIFY changed)
    /// The same, but it stays while the part's editor is being taken away.
    Q_PROPERTY(QString lastOpen MEMBER lastOpen_ NOTIFY opened)

public:
    using Presenter::Presenter;

    RowModel* places() { return &places_; }
    void setOpen(const QString& pointer);
    /// Adds one at the end, and stays on the page that is on show.
    Q_INVOKABLE void add();

Q_SIGNALS:
    void opened();

private:
    void componentComplete() override;
    void present() override;

    QString open_;
    QString lastOpen_;
    RowModel places_{PartRow::staticMetaObject};
};
