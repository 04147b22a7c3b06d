#pragma once

#include "app/forms/presenter.h"
#include "app/storyboard/storyboardModel.h"
#include "app/theme/badge.h"

struct CardRow {
    Q_GADGET
    Q_PROPERTY(QString sentence MEMBER sentence)
    Q_PROPERTY(QString filled MEMBER filled)
    Q_PROPERTY(Badge actor MEMBER actor)
    Q_PROPERTY(bool added MEMBER added)
    Q_PROPERTY(bool travels MEMBER travels)
    Q_PROPERTY(int page MEMBER page)
    Q_PROPERTY(bool broken MEMBER broken)
    Q_PROPERTY(bool stale MEMBER stale)

public:
    QString sentence;
    /// What the planner has put in the open sockets.
    QString filled;
    Badge actor;
    /// Whether it is the planner's.
    bool added = false;
    bool travels = false;
    /// Of its event, once it has been played.
    int page = 0;
    bool broken = false;
    /// Whether the planner added it before the last change.
    bool stale = false;
};

/// The events of the beat at the pointer, or those that lead to a goal, and what can be done to each.
class BeatPresenter : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    /// Without one, it shows only what the author has placed.
    Q_PROPERTY(StoryboardModel* planner MEMBER planner_ NOTIFY changed)
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    /// The name of the goal that ends it, if any.
    Q_PROPERTY(QString goal MEMBER goal_ NOTIFY changed)
    Q_PROPERTY(int severity MEMBER severity_ NOTIFY changed)
    Q_PROPERTY(RowModel* cards READ cards CONSTANT)

public:
    using Presenter::Presenter;

    RowModel* cards() { return &rows_; }
    Q_INVOKABLE void offerEvent(QQuickItem* anchor);
    Q_INVOKABLE void pin(int row);
    Q_INVOKABLE void offerBans(QQuickItem* anchor, int row);
    /// For an event that the author placed.
    Q_INVOKABLE void offerActions(QQuickItem* anchor, int row);

private:
    void componentComplete() override;
    void present() override;
    [[nodiscard]] ChoiceMenu::Item item(const MenuRow& row, const dramaturg::Edit& edit, const QString& step) const;

    StoryboardModel* planner_ = nullptr;
    QString title_;
    QString goal_;
    int severity_ = 0;
    std::vector<dramaturg::Card> cards_;
    RowModel rows_{CardRow::staticMetaObject};
};
