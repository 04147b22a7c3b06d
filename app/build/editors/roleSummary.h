#pragma once

#include "app/forms/presenter.h"

struct OptionRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString inclination MEMBER inclination)

public:
    QString label;
    QString inclination;
};

/// A role in a few words, for its card.
class RoleSummary : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString label MEMBER label_ NOTIFY changed)
    Q_PROPERTY(QString condition MEMBER condition_ NOTIFY changed)
    Q_PROPERTY(QString effects MEMBER effects_ NOTIFY changed)
    Q_PROPERTY(RowModel* options READ options CONSTANT)
    /// 1 for a warning in it, 2 for an error.
    Q_PROPERTY(int severity MEMBER severity_ NOTIFY changed)

public:
    using Presenter::Presenter;

    RowModel* options() { return &options_; }

private:
    void present() override;

    QString label_;
    QString condition_;
    QString effects_;
    int severity_ = 0;
    RowModel options_{OptionRow::staticMetaObject};
};
