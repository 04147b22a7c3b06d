#pragma once

#include "app/forms/presenter.h"

struct ExitRow {
    Q_GADGET
    Q_PROPERTY(QString pointer MEMBER pointer)
    Q_PROPERTY(bool goesBack MEMBER goesBack)

public:
    QString pointer;
    bool goesBack = false;
};

/// The exits of the stage at the pointer. A two-way exit is two, one in each stage.
class Exits : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(bool worldHasExits MEMBER worldHasExits_ NOTIFY changed)
    /// In a world without exits or errors: how long it takes to the nearest other stages.
    Q_PROPERTY(QString walks MEMBER walks_ NOTIFY changed)

public:
    using Presenter::Presenter;

    RowModel* rows() { return &rows_; }
    Q_INVOKABLE void setGoesBack(int row, bool goesBack);
    Q_INVOKABLE void offerStage(QQuickItem* anchor);

private:
    void present() override;
    [[nodiscard]] bool isChangedBy(const dramaturg::Edit& edit) const override {
        return dramaturg::touches(edit, "/stages");
    }
    /// The pointers of the stage that an exit leads to, and of its exit back; each may be empty.
    [[nodiscard]] std::pair<dramaturg::Pointer, dramaturg::Pointer> wayBack(const dramaturg::Json& exit) const;
    [[nodiscard]] QString describeWalks() const;

    bool worldHasExits_ = false;
    QString walks_;
    RowModel rows_{ExitRow::staticMetaObject};
};
