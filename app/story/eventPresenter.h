#pragma once

#include "app/controls/rowModel.h"
#include "app/story/runPresenter.h"
#include "app/theme/badge.h"

/// Another event that this one is linked to.
struct LinkRow {
    Q_GADGET
    Q_PROPERTY(QString kind MEMBER kind)
    Q_PROPERTY(QString sentence MEMBER sentence)
    Q_PROPERTY(int page MEMBER page)
    Q_PROPERTY(QString number MEMBER number)

public:
    QString kind;
    QString sentence;
    int page = 0;
    /// What that page is called.
    QString number;
};

struct ChoiceRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString score MEMBER score)
    Q_PROPERTY(qreal zero MEMBER zero)
    Q_PROPERTY(qreal reach MEMBER reach)
    Q_PROPERTY(bool chosen MEMBER chosen)
    Q_PROPERTY(QString obstacle MEMBER obstacle)
    Q_PROPERTY(bool opens MEMBER opens)

public:
    QString label;
    /// Empty if it was not weighed.
    QString score;
    /// Where its bar starts and ends, from 0 to 1.
    qreal zero = 0;
    qreal reach = 0;
    bool chosen = false;
    QString obstacle;
    /// Whether its score has workings.
    bool opens = false;
};

/// One part of the expression behind a score.
struct WorkingRow {
    Q_GADGET
    Q_PROPERTY(int depth MEMBER depth)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString value MEMBER value)
    Q_PROPERTY(bool isFact MEMBER isFact)
    Q_PROPERTY(int page MEMBER page)
    Q_PROPERTY(QString sentence MEMBER sentence)

public:
    int depth = 0;
    QString label;
    QString value;
    bool isFact = false;
    /// The event that last changed a fact, or 0.
    int page = 0;
    QString sentence;
};

struct ChangeRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString before MEMBER before)
    Q_PROPERTY(QString after MEMBER after)

public:
    QString label;
    QString before;
    QString after;
};

/// One hop of a route.
struct LegRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString details MEMBER details)

public:
    QString label;
    QString details;
};

struct KnowerRow {
    Q_GADGET
    Q_PROPERTY(Badge actor MEMBER actor)
    Q_PROPERTY(QString how MEMBER how)
    Q_PROPERTY(int telling MEMBER telling)
    Q_PROPERTY(bool isLong MEMBER isLong)

public:
    Badge actor;
    QString how;
    int telling = 0;
    bool isLong = false;
};

/// The inspector: why the selected event happened, what it changed and who knows of it.
class EventPresenter : public RunPresenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int page MEMBER page_ NOTIFY changed)
    Q_PROPERTY(QString sentence MEMBER sentence_ NOTIFY changed)
    Q_PROPERTY(QString circumstances MEMBER circumstances_ NOTIFY changed)
    /// The pointer of its verb; empty for one that is built in.
    Q_PROPERTY(QString verb MEMBER verb_ NOTIFY changed)
    Q_PROPERTY(QString origin MEMBER origin_ NOTIFY changed)
    Q_PROPERTY(QString roleReasons MEMBER roleReasons_ NOTIFY changed)
    /// The row of `choices` whose workings are on show, or -1.
    Q_PROPERTY(int openChoice MEMBER openChoice_ WRITE setOpenChoice NOTIFY changed)
    Q_PROPERTY(RowModel* workings READ workings CONSTANT)
    Q_PROPERTY(QString choicesTitle MEMBER choicesTitle_ NOTIFY changed)
    Q_PROPERTY(QString choicesAside MEMBER choicesAside_ NOTIFY changed)
    Q_PROPERTY(QString ignorant MEMBER ignorant_ NOTIFY changed)
    Q_PROPERTY(bool hasSpread MEMBER hasSpread_ NOTIFY changed)
    Q_PROPERTY(QString failures MEMBER failures_ NOTIFY changed)
    Q_PROPERTY(QString plans MEMBER plans_ NOTIFY changed)
    Q_PROPERTY(RowModel* causes READ causes CONSTANT)
    Q_PROPERTY(RowModel* choices READ choices CONSTANT)
    Q_PROPERTY(RowModel* changes READ changes CONSTANT)
    Q_PROPERTY(RowModel* way READ way CONSTANT)
    Q_PROPERTY(RowModel* knowers READ knowers CONSTANT)
    Q_PROPERTY(RowModel* consequences READ consequences CONSTANT)

public:
    using RunPresenter::RunPresenter;

    RowModel* causes() { return &causes_; }
    RowModel* choices() { return &choices_; }
    RowModel* workings() { return &workings_; }
    void setOpenChoice(int row);
    RowModel* changes() { return &changes_; }
    RowModel* way() { return &way_; }
    RowModel* knowers() { return &knowers_; }
    RowModel* consequences() { return &consequences_; }

private:
    void present(const dramaturg::Snapshot* snapshot) override;
    void presentHeading(const dramaturg::Snapshot& snapshot, const dramaturg::Inspection& inspection);
    void presentLinks(const dramaturg::Snapshot& snapshot, dramaturg::Page page);
    void presentChoices(const dramaturg::Snapshot& snapshot, const dramaturg::Inspection& inspection);
    void presentKnowers(const dramaturg::Snapshot& snapshot, const dramaturg::Inspection& inspection);

    int page_ = 0;
    QString sentence_;
    QString circumstances_;
    QString verb_;
    QString origin_;
    QString roleReasons_;
    int openChoice_ = -1;
    RowModel workings_{WorkingRow::staticMetaObject};
    QString choicesTitle_;
    QString choicesAside_;
    QString ignorant_;
    bool hasSpread_ = false;
    QString failures_;
    QString plans_;
    RowModel causes_{LinkRow::staticMetaObject};
    RowModel choices_{ChoiceRow::staticMetaObject};
    RowModel changes_{ChangeRow::staticMetaObject};
    RowModel way_{LegRow::staticMetaObject};
    RowModel knowers_{KnowerRow::staticMetaObject};
    RowModel consequences_{LinkRow::staticMetaObject};
};
