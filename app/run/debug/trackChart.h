#pragma once

#include "app/run/debug/watchModel.h"
#include "app/story/runCanvas.h"

/// One watch over time. A point is an event that changed it.
class TrackChart : public RunCanvas {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(WatchModel* watches MEMBER watches_ WRITE setWatches NOTIFY changed)
    Q_PROPERTY(int row MEMBER row_ NOTIFY changed)

public:
    explicit TrackChart(QQuickItem* parent = nullptr);

    void setWatches(WatchModel* watches);
    /// Selects the next event that changed it, or with a negative direction the previous one.
    Q_INVOKABLE void selectNeighbour(int direction);

Q_SIGNALS:
    void changed();

private:
    class Scale;

    void paintSnapshot(QPainter& painter, const dramaturg::Snapshot& snapshot) override;
    void paintFrame(QPainter& painter, const dramaturg::Snapshot& snapshot, const Scale& scale);
    void paintPoint(QPainter& painter, const dramaturg::Snapshot& snapshot, const dramaturg::Track::Point& point,
                    QPointF at);

    WatchModel* watches_ = nullptr;
    int row_ = 0;
};
