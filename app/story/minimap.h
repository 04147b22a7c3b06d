#pragma once

#include "app/story/timeline.h"

/// The whole story in a strip, with the part that a timeline shows framed. Pointing at it pans the timeline.
class Minimap : public RunCanvas {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Timeline* timeline READ timeline WRITE setTimeline NOTIFY timelineChanged)

public:
    using RunCanvas::RunCanvas;

    [[nodiscard]] Timeline* timeline() const { return timeline_; }
    void setTimeline(Timeline* timeline);

Q_SIGNALS:
    void timelineChanged();

private:
    void paintSnapshot(QPainter& painter, const dramaturg::Snapshot& snapshot) override;
    bool point(QPointF position, bool isPress) override;
    [[nodiscard]] QRectF strip() const { return boundingRect().adjusted(Timeline::gutter, 3, -16, -5); }
    /// Pixels a minute.
    [[nodiscard]] double scale() const;

    QPointer<Timeline> timeline_;
};
