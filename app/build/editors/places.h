#pragma once

#include "app/forms/presenter.h"

#include <QSet>

struct PlaceRow {
    Q_GADGET
    Q_PROPERTY(QString pointer MEMBER pointer)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString note MEMBER note)
    Q_PROPERTY(QString glyph MEMBER glyph)

public:
    /// Empty if it leads nowhere.
    QString pointer;
    QString label;
    QString note = {};
    QString glyph = {};
};

/// The places that have some bearing on the one at the pointer.
class Places : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Places::Which which MEMBER which_ NOTIFY changed)
    Q_PROPERTY(RowModel* rows READ rows CONSTANT)
    /// How many relations or beliefs are left out of `rows`.
    Q_PROPERTY(int more MEMBER more_ NOTIFY changed)

public:
    enum Which {
        Usages,
        ComesFrom, ///< of a verb
        LeadsTo,   ///< of a verb
        DeadEnds,  ///< of the world
        Traits,    ///< the values that a thing can have
        Relations, ///< the values that a thing has been given
        Fillings,  ///< the sockets of an option, a step or a past event; `note` is set for one that is searched for
        Beliefs,   ///< those that an actor has been given
    };
    Q_ENUM(Which)

    using Presenter::Presenter;

    RowModel* rows() { return &rows_; }
    Q_INVOKABLE void showMore();
    /// Offers the relations that a thing has no value in yet.
    Q_INVOKABLE void offerRelation(QQuickItem* anchor);
    Q_INVOKABLE void offerBelief(QQuickItem* anchor);
    /// Makes a trait for the kind of thing that is at the pointer.
    Q_INVOKABLE void addTrait();

private:
    void present() override;
    void showValues(const QList<PlaceRow>& rows);
    [[nodiscard]] bool isChangedBy(const dramaturg::Edit& edit) const override {
        return which_ >= Traits && Presenter::isChangedBy(edit);
    }
    [[nodiscard]] QList<PlaceRow> usages() const;
    [[nodiscard]] QList<PlaceRow> neighbours() const;
    [[nodiscard]] QList<PlaceRow> traits() const;
    [[nodiscard]] QList<PlaceRow> relations(bool given) const;
    [[nodiscard]] QList<PlaceRow> fillings() const;
    [[nodiscard]] QList<PlaceRow> beliefs(bool given) const;
    [[nodiscard]] std::vector<ChoiceMenu::Item> valueItems(const QList<PlaceRow>& rows, const QString& step) const;
    [[nodiscard]] bool belongsHere(const dramaturg::Json& definition, std::string_view key) const;

    Which which_ = Usages;
    int more_ = 0;
    /// The values that are left out, and the thing whose they are.
    QSet<QString> folded_;
    dramaturg::Pointer foldedAt_;
    RowModel rows_{PlaceRow::staticMetaObject};
};
