#pragma once

#include "app/forms/presenter.h"

struct PhaseRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString pointer MEMBER pointer)
    Q_PROPERTY(qreal share MEMBER share)
    Q_PROPERTY(bool isSeam MEMBER isSeam)
    Q_PROPERTY(QString timing MEMBER timing)
    Q_PROPERTY(QString order MEMBER order)

public:
    QString label;
    QString pointer;
    /// Of the day's minutes.
    qreal share = 0;
    bool isSeam = false;
    QString timing;
    QString order;
};

/// The phases of one day, and who takes their turns.
class DayPresenter : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int day MEMBER day_ WRITE setDay NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER summary_ NOTIFY changed)
    Q_PROPERTY(RowModel* phases READ phases CONSTANT)

public:
    using Presenter::Presenter;

    RowModel* phases() { return &phases_; }
    void setDay(int day);

private:
    void present() override;
    [[nodiscard]] bool isChangedBy(const dramaturg::Edit& /*edit*/) const override { return false; }

    int day_ = 1;
    QString summary_;
    RowModel phases_{PhaseRow::staticMetaObject};
};
