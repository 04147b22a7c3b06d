#pragma once

#include "app/forms/presenter.h"

struct LexiconRow {
    Q_GADGET
    Q_PROPERTY(QString weight MEMBER weight)
    Q_PROPERTY(QString verb MEMBER verb)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(qreal share MEMBER share)
    Q_PROPERTY(QString requirements MEMBER requirements)
    Q_PROPERTY(QString effects MEMBER effects)
    Q_PROPERTY(QString cost MEMBER cost)

public:
    /// The pointers of its weight, and of the verb if there is one.
    QString weight;
    QString verb;
    QString label;
    /// How often it is tried first, from 0 to 1.
    qreal share = 0;
    QString requirements = {};
    QString effects = {};
    QString cost = {};
};

/// A lexicon's verbs, with how likely each is and what it needs and does.
class LexiconPresenter : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(RowModel* rows READ rows CONSTANT)
    /// The groups that draw on it.
    Q_PROPERTY(QString groups MEMBER groups_ NOTIFY changed)

public:
    using Presenter::Presenter;

    RowModel* rows() { return &rows_; }
    Q_INVOKABLE void offerVerb(QQuickItem* anchor);
    /// Makes a group of all the actors that draws on it.
    Q_INVOKABLE void giveToEverybody();

private:
    void present() override;

    QString groups_;
    RowModel rows_{LexiconRow::staticMetaObject};
};
