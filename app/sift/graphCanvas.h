#pragma once

#include "app/forms/zoomCanvas.h"
#include "app/sift/graphPresenter.h"

/// The causal graph, painted.
class GraphCanvas : public ZoomCanvas {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(GraphPresenter* graph MEMBER graph_ NOTIFY changed)

public:
    using ZoomCanvas::ZoomCanvas;

    /// In the canvas's units; empty if the event is not on show.
    [[nodiscard]] QRectF cardOf(dramaturg::Page page) const;

Q_SIGNALS:
    void changed();

private:
    void componentComplete() override;
    QRectF layOut() override;
    [[nodiscard]] QRectF focus() const override;
    /// Its cards hold sentences, in a small type.
    [[nodiscard]] Floors floors() const override { return {1, 0.85}; }
    [[nodiscard]] bool seesCentre() const;
    void draw(QPainter& painter, const QRectF& shown) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

    GraphPresenter* graph_ = nullptr;
    int selected_ = 0;
    /// The event whose fold was opened, and where it was, so that it stays there unless that would push the centre out
    /// of view.
    dramaturg::Page held_ = 0;
    QPointF heldAt_;
    bool sawCentre_ = false;
};
