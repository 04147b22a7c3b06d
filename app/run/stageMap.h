#pragma once

#include "app/run/stageGrid.h"
#include "app/run/stagePainter.h"
#include "app/story/runCanvas.h"
#include <QPainterPath>

/// The stages as cards, with who and what is on them, the exits between, and those on their way.
class StageMap : public RunCanvas {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString summary READ summary NOTIFY viewChanged)
    /// Who is on no stage and not on the way to one.
    Q_PROPERTY(QString offstage READ offstage NOTIFY viewChanged)
    /// Whose route is drawn, and when it was taken; empty if none is.
    Q_PROPERTY(QString trip READ trip NOTIFY viewChanged)

public:
    explicit StageMap(QQuickItem* parent = nullptr);

    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString offstage() const;
    [[nodiscard]] QString trip() const;

    Q_INVOKABLE void zoomBy(qreal factor) { zoomAt(boundingRect().center(), factor); }
    Q_INVOKABLE void fit();

Q_SIGNALS:
    void viewChanged();

private:
    void paintSnapshot(QPainter& painter, const dramaturg::Snapshot& snapshot) override;
    void snapshotChanged(bool isNewRun) override;
    void drag(QPointF by) override;
    void wheelEvent(QWheelEvent* event) override;

    // Cards are laid out in the map's own coordinates, which `zoom` and `origin` take to the item's.
    void layOut();
    void layOutCards(bool small);
    [[nodiscard]] QRectF card(const dramaturg::World& world, dramaturg::ThingId stage) const;
    /// From edge to edge. It is the same line in both directions, and bows round the cards between them.
    [[nodiscard]] QPainterPath way(const dramaturg::World& world, dramaturg::ThingId start,
                                   dramaturg::ThingId end) const;
    [[nodiscard]] QSizeF extent() const;
    [[nodiscard]] qreal fittingZoom() const;
    [[nodiscard]] qreal zoom() const { return zoom_.value_or(fittingZoom()); }
    [[nodiscard]] QPointF origin() const;
    void zoomAt(QPointF position, qreal factor);
    void centreOn(QPointF point);

    void paintExits(QPainter& painter, const dramaturg::Snapshot& snapshot, const QRectF& shown);
    void paintTrip(QPainter& painter, const dramaturg::Snapshot& snapshot);
    void paintTravellers(QPainter& painter, const dramaturg::Snapshot& snapshot, StagePainter& stages);

    StageGrid grid_;
    /// For each column, the most actors yet seen on one of its stages. Never falling, it keeps the map still.
    std::vector<std::size_t> company_;
    /// The left edge of each column, and of one more.
    std::vector<qreal> edges_{0};
    qreal cardHeight_ = 0;
    QSizeF gap_;
    bool hasSmallCards_ = false;
    /// Both are empty while the whole map is fitted to the item.
    std::optional<qreal> zoom_;
    std::optional<QPointF> centre_;
};
