#pragma once

#include "app/forms/zoomCanvas.h"

/// Which verb leads to which, from those that start by themselves on the left.
class ReactionCanvas : public ZoomCanvas {
    Q_OBJECT
    QML_ELEMENT

public:
    using ZoomCanvas::ZoomCanvas;

    /// In the canvas's units.
    [[nodiscard]] QRectF boxOf(std::size_t verb) const;

private:
    QRectF layOut() override;
    void draw(QPainter& painter, const QRectF& shown) override;
    void drawLink(QPainter& painter, std::size_t from, std::size_t to) const;
    void drawVerb(QPainter& painter, std::size_t verb) const;
    [[nodiscard]] std::optional<std::size_t> verbAt(QPointF position) const;
    void hoverMoveEvent(QHoverEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

    std::shared_ptr<const dramaturg::Review> review_;
    std::optional<std::size_t> hovered_;
};
