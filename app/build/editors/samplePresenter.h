#pragma once

#include "app/forms/presenter.h"

struct SampleRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString words MEMBER words)

public:
    /// Empty if it is that of the row before.
    QString label;
    QString words;
};

/// Sample tellings of a verb or a phrase, or samples of what the cast would choose. While the world has errors, the
/// last ones stay.
class SamplePresenter : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(SamplePresenter::Kind kind MEMBER kind_ NOTIFY changed)
    Q_PROPERTY(RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(bool isStale MEMBER isStale_ NOTIFY changed)

public:
    enum Kind { Tellings, Choices };
    Q_ENUM(Kind)

    using Presenter::Presenter;

    RowModel* rows() { return &rows_; }

private:
    void present() override;
    [[nodiscard]] bool isChangedBy(const dramaturg::Edit& /*edit*/) const override { return false; }

    Kind kind_ = Tellings;
    RowModel rows_{SampleRow::staticMetaObject};
    /// What was last asked for.
    std::weak_ptr<const dramaturg::World> world_;
    dramaturg::Pointer sampled_;
    bool isWaiting_ = false;
    bool isStale_ = false;
};
