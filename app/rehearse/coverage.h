#pragma once

#include "app/forms/presenter.h"
#include "app/rehearse/rehearsalModel.h"

/// How often the verb, role or option at a pointer came up in the latest rehearsal.
class Coverage : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    /// "43%", or "never". Empty if it has not been rehearsed.
    Q_PROPERTY(QString share MEMBER share_ NOTIFY changed)
    Q_PROPERTY(QString sentence MEMBER sentence_ NOTIFY changed)
    Q_PROPERTY(bool never MEMBER never_ NOTIFY changed)
    Q_PROPERTY(bool stale MEMBER stale_ NOTIFY changed)

public:
    using Presenter::Presenter;

private:
    void componentComplete() override;
    void present() override;

    const RehearsalModel* rehearsal_ = nullptr;
    QString share_;
    QString sentence_;
    bool never_ = false;
    bool stale_ = false;
};
