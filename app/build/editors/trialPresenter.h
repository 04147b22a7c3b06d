#pragma once

#include "app/forms/presenter.h"
#include "app/theme/badge.h"
#include "core/editing/audience_trial.h"

struct FigureRow {
    Q_GADGET
    Q_PROPERTY(Badge actor MEMBER actor)
    Q_PROPERTY(QString part MEMBER part)
    Q_PROPERTY(bool isSpy MEMBER isSpy)
    Q_PROPERTY(bool onStage MEMBER onStage)
    Q_PROPERTY(bool conscious MEMBER conscious)
    Q_PROPERTY(bool learns MEMBER learns)
    Q_PROPERTY(int seat MEMBER seat)

public:
    Badge actor;
    QString part;
    bool isSpy = false;
    bool onStage = false;
    bool conscious = true;
    bool learns = false;
    /// Their place among those on the same side.
    int seat = 0;
};

/// The diagram in which an audience is tried out.
class TrialPresenter : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    /// An id.
    Q_PROPERTY(QString audience MEMBER audience_ NOTIFY audienceChanged)
    Q_PROPERTY(QString description MEMBER description_ NOTIFY changed)
    Q_PROPERTY(QString verdict MEMBER verdict_ NOTIFY changed)
    Q_PROPERTY(bool mayHappen MEMBER mayHappen_ NOTIFY changed)
    Q_PROPERTY(int onStage MEMBER onStage_ NOTIFY changed)
    Q_PROPERTY(RowModel* figures READ figures CONSTANT)

public:
    explicit TrialPresenter(QObject* parent = nullptr);

    RowModel* figures() { return &figures_; }
    Q_INVOKABLE void place(int figure, bool onStage);
    Q_INVOKABLE void setConscious(int figure, bool conscious);
    /// Offers the stock audiences, and takes the one that is picked.
    Q_INVOKABLE void offerStock(QQuickItem* anchor);

Q_SIGNALS:
    void audienceChanged();

private:
    void present() override;
    [[nodiscard]] bool isChangedBy(const dramaturg::Edit& /*edit*/) const override { return false; }
    void judge();

    QString audience_;
    /// The definition that `trial_` was asked for.
    dramaturg::Json tried_ = false;
    /// The id of the audience that `placings_` were first chosen for.
    QString placedFor_;
    std::optional<dramaturg::AudienceTrial> trial_;
    std::vector<dramaturg::AudienceTrial::Placing> placings_;
    QString description_;
    QString verdict_;
    bool mayHappen_ = false;
    int onStage_ = 0;
    RowModel figures_{FigureRow::staticMetaObject};
};
