#pragma once

#include "app/controls/rowModel.h"
#include "app/story/runPresenter.h"
#include "app/theme/badge.h"

struct SceneRow {
    Q_GADGET
    Q_PROPERTY(Badge actor MEMBER actor)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString detail MEMBER detail)

public:
    /// Empty for a row that heads a stage.
    Badge actor;
    QString title;
    QString detail;
};

/// What an actor is doing and carrying, and whether they witnessed the event on `page`.
QString describeFigure(const dramaturg::Snapshot& snapshot, const dramaturg::Figure& figure, dramaturg::Page page);

std::span<const dramaturg::StatusInstance> statusesOf(const dramaturg::Snapshot& snapshot, dramaturg::ThingId thing);
/// Whether a stage is closed, what lies on it and where its exits lead.
QString describePlace(const dramaturg::Snapshot& snapshot, const dramaturg::Scene::Place& place);

/// The stage map as a list.
class ScenePresenter : public RunPresenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(RowModel* rows READ rows CONSTANT)

public:
    using RunPresenter::RunPresenter;

    RowModel* rows() { return &rows_; }

private:
    void present(const dramaturg::Snapshot* snapshot) override;

    RowModel rows_{SceneRow::staticMetaObject};
};
