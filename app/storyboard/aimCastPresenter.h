#pragma once

#include "app/forms/presenter.h"
#include "app/forms/sketching.h"

/// The names of the pattern of the aim at the pointer, and what the aim fixes each at.
class AimCastPresenter : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(RowModel* names READ names CONSTANT)

public:
    using Presenter::Presenter;

    RowModel* names() { return &names_; }
    Q_INVOKABLE void offer(QQuickItem* anchor, int name);

private:
    void present() override;

    std::vector<std::string> ids_;
    RowModel names_{SocketRow::staticMetaObject};
};
