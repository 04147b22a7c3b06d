#pragma once

#include "app/forms/presenter.h"
#include "app/theme/portraits.h"

/// The portrait at the pointer.
class PortraitPresenter : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant image MEMBER image_ NOTIFY changed)
    Q_PROPERTY(bool given MEMBER given_ NOTIFY changed)
    /// A larger picture is scaled down to so many pixels.
    Q_PROPERTY(int side MEMBER side_ NOTIFY changed)

public:
    using Presenter::Presenter;

    Q_INVOKABLE void choose();
    Q_INVOKABLE void remove();

private:
    void present() override;

    /// A `QImage`, which qmllint does not know.
    QVariant image_;
    bool given_ = false;
    int side_ = portraitSide;
};
