#pragma once

#include "app/editors/presenter.h"

#include <QImage>

/// The portrait at the pointer.
class PortraitPresenter : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QImage image MEMBER image_ NOTIFY changed)
    Q_PROPERTY(bool given MEMBER given_ NOTIFY changed)

public:
    using Presenter::Presenter;

    Q_INVOKABLE void choose();
    Q_INVOKABLE void remove();

private:
    void present() override;

    QImage image_;
    bool given_ = false;
};
