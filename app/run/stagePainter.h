#pragma once

#include "app/theme/theme.h"
#include "core/explain/stepper.h"

#include <QPainter>

/// Paints what stands on the stage map: a stage's card, and an actor's token with its marks.
class StagePainter {
public:
    /// Told of each token and card, for its tip.
    using Mark = std::function<void(const QRectF& area, std::function<QString()> tip)>;

    /// `event` is the one whose witnesses are ringed, or 0.
    StagePainter(QPainter& painter, const Theme& theme, const dramaturg::Snapshot& snapshot, dramaturg::Page event,
                 Mark mark)
        : painter_(painter), theme_(theme), snapshot_(snapshot), world_(*snapshot.world), event_(event),
          mark_(std::move(mark)) {}

    void card(const dramaturg::Scene::Place& place, const QRectF& box);
    /// Two lines, for a map of many stages with few people on each.
    void smallCard(const dramaturg::Scene::Place& place, const QRectF& box);
    void token(dramaturg::ThingId actor, QPointF centre, qreal radius);

private:
    /// Tells whether the event is on it.
    bool frame(const dramaturg::Scene::Place& place, const QRectF& box, qreal radius);
    /// From the right end of the box, as many as fit.
    void statuses(std::span<const dramaturg::StatusInstance> all, const QRectF& box);
    void header(const dramaturg::Scene::Place& place, const QRectF& box, bool hasEvent);
    void company(const dramaturg::Scene::Place& place, const QRectF& box, bool hasEvent);
    void crowd(const dramaturg::Scene::Place& place, const QRectF& box);
    void arrow(QPointF from, QPointF to);
    [[nodiscard]] QString caption(const dramaturg::Figure& figure) const;

    QPainter& painter_;
    const Theme& theme_;
    const dramaturg::Snapshot& snapshot_;
    const dramaturg::World& world_;
    dramaturg::Page event_;
    Mark mark_;
};
