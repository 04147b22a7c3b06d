#pragma once

#include "app/story/runCanvas.h"
#include "core/explain/knowers.h"

/// Events against actors: how each has come to know of each, up to the playhead.
class KnowledgeCanvas : public RunCanvas {
    Q_OBJECT
    QML_ELEMENT
    /// If not, it lists only the secrets.
    Q_PROPERTY(bool showsAll MEMBER showsAll_ NOTIFY optionsChanged)
    Q_PROPERTY(int count READ count NOTIFY viewChanged)
    /// The shares of the rows that are above the view and in it, for a scroll bar.
    Q_PROPERTY(qreal scrollPosition READ scrollPosition WRITE setScrollPosition NOTIFY viewChanged)
    Q_PROPERTY(qreal scrollSize READ scrollSize NOTIFY viewChanged)

public:
    explicit KnowledgeCanvas(QQuickItem* parent = nullptr);

    [[nodiscard]] int count() const { return static_cast<int>(pages_.size()); }
    [[nodiscard]] qreal scrollPosition() const { return scroll_.y() / rowsHeight(); }
    void setScrollPosition(qreal share) { drag({0, scroll_.y() - (share * rowsHeight())}); }
    [[nodiscard]] qreal scrollSize() const { return std::min((height() - headHeight) / rowsHeight(), 1.0); }
    /// Where an actor's cell for an event is, if the event has a row.
    [[nodiscard]] QRectF cellOf(dramaturg::Page page, dramaturg::ThingId actor) const;
    Q_INVOKABLE void selectNeighbour(int direction);

Q_SIGNALS:
    void optionsChanged();
    void viewChanged();

private:
    static constexpr qreal headHeight = 42;
    static constexpr qreal rowHeight = 26;

    void snapshotChanged(bool isNewRun) override;
    void drag(QPointF by) override;
    void wheelEvent(QWheelEvent* event) override { drag(QPointF(event->angleDelta()) / 2); }
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void paintSnapshot(QPainter& painter, const dramaturg::Snapshot& snapshot) override;
    void paintHead(QPainter& painter, const dramaturg::World& world);
    void paintRow(QPainter& painter, const dramaturg::Snapshot& snapshot, dramaturg::Page page);
    void paintCell(QPainter& painter, const dramaturg::Snapshot& snapshot, dramaturg::Page page,
                   const dramaturg::Knower& knower);

    [[nodiscard]] qreal rowsHeight() const { return std::max(count() * rowHeight, 1.0); }
    [[nodiscard]] qreal actors() const {
        return std::max(snapshot() != nullptr ? snapshot()->world->actors().size() : 0, 1U);
    }
    [[nodiscard]] qreal columnWidth() const { return std::clamp(width() * 0.5 / actors(), 36.0, 72.0); }
    /// The width of the events' texts.
    [[nodiscard]] qreal gutter() const { return std::max(width() - 12 - (columnWidth() * actors()), width() * 0.35); }

    bool showsAll_ = false;
    std::vector<dramaturg::Page> pages_;
    QPointF scroll_;
    int followed_ = 0;
};
