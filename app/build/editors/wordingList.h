#pragma once

#include "app/forms/presenter.h"

struct WordingRow {
    Q_GADGET
    Q_PROPERTY(QString textPointer MEMBER textPointer)
    Q_PROPERTY(QString detailsPointer MEMBER detailsPointer)
    Q_PROPERTY(bool hasDetails MEMBER hasDetails)
    Q_PROPERTY(QString lineId MEMBER lineId)

public:
    QString textPointer;
    /// Empty until it is an object, which a condition and a weight need.
    QString detailsPointer;
    /// Whether it has either.
    bool hasDetails = false;
    QString lineId;
};

/// The wordings at one key.
class WordingList : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(RowModel* rows READ rows CONSTANT)

public:
    using Presenter::Presenter;

    RowModel* rows() { return &rows_; }
    Q_INVOKABLE void add();
    Q_INVOKABLE void remove(int row);
    /// Lets it have a condition and a weight.
    Q_INVOKABLE void open(int row);

private:
    void present() override;

    RowModel rows_{WordingRow::staticMetaObject};
};
