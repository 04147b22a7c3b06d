#pragma once

#include "app/story/playback.h"
#include "app/theme/themedItem.h"

/// A painted view of the playback's snapshot. What it paints can be hovered and clicked, and the rest can be dragged.
class RunCanvas : public ThemedItem {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(Playback* playback READ playback WRITE setPlayback NOTIFY playbackChanged)
    /// What is under the pointer, and where; the text is empty if nothing is.
    Q_PROPERTY(QString tip MEMBER tip_ NOTIFY tipChanged)
    Q_PROPERTY(QRectF tipArea MEMBER tipArea_ NOTIFY tipChanged)

public:
    explicit RunCanvas(QQuickItem* parent = nullptr);

    [[nodiscard]] Playback* playback() const { return playback_; }
    void setPlayback(Playback* playback);
    /// Where an event was last painted; empty if it was not.
    [[nodiscard]] QRectF areaOf(dramaturg::Page page) const;

    void paint(QPainter* painter) final;

Q_SIGNALS:
    void playbackChanged();
    void tipChanged();

protected:
    struct HitArea {
        QRectF area;
        /// The event that a click selects, or 0.
        dramaturg::Page page = 0;
        std::function<QString()> tip;
    };

    /// Null when no world is running.
    [[nodiscard]] const dramaturg::Snapshot* snapshot() const {
        return playback_ ? playback_->snapshot().get() : nullptr;
    }
    /// For use while painting; `area` is in the painter's coordinates. The snapshot outlives the hit.
    void addHitArea(const QPainter& painter, HitArea hit);

    virtual void paintSnapshot(QPainter& painter, const dramaturg::Snapshot& snapshot) = 0;
    virtual void snapshotChanged(bool /*isNewRun*/) {}
    /// Returns true to take the press, and the drag that follows, as pointing at a position.
    virtual bool point(QPointF /*position*/, bool /*isPress*/) { return false; }
    virtual void drag(QPointF /*by*/) {}

    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    enum class Gesture : std::uint8_t { click, drag, point };

    [[nodiscard]] const HitArea* hitAt(QPointF position) const;
    void showTip(const HitArea* hit);
    void follow();

    QPointer<Playback> playback_;
    int run_ = -1;
    std::shared_ptr<const dramaturg::Snapshot> painted_;
    QTransform fromDevice_;
    std::vector<HitArea> hitAreas_;
    QString tip_;
    QRectF tipArea_;
    Gesture gesture_ = Gesture::click;
    QPointF pointer_;
};
