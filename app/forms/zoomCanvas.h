#pragma once

#include "app/document/editor.h"
#include "app/theme/themedItem.h"

/// A painted editor that can be panned and zoomed. It lays itself out in units of its own, afresh after every edit.
class ZoomCanvas : public ThemedItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit ZoomCanvas(QQuickItem* parent = nullptr);

    Q_INVOKABLE void zoom(qreal factor) { zoomAt(factor, boundingRect().center()); }
    /// Shows it all, however small that makes it.
    Q_INVOKABLE void fitAll() { fitDownTo({0.02, 0.02}); }
    [[nodiscard]] QPointF toView(QPointF point) const { return (point * scale_) + offset_; }

protected:
    /// Returns the rectangle that everything lies in.
    virtual QRectF layOut() = 0;
    /// `shown` is the part that is in view.
    virtual void draw(QPainter& painter, const QRectF& shown) = 0;

    /// What must be in view when not everything can be; empty for the top left.
    [[nodiscard]] virtual QRectF focus() const { return {}; }

    /// How far it is scaled down by itself: to show everything, and to keep the whole focus in view.
    struct Floors {
        qreal whole;
        qreal focus;
    };
    [[nodiscard]] virtual Floors floors() const { return {0.7, 0.49}; }

    /// Shows as much as can still be read.
    void fit() { fitDownTo(floors()); }
    void panBy(QPointF distance);
    void refresh();
    [[nodiscard]] Editor& editor() const { return *editor_; }
    [[nodiscard]] const Reviewer& reviewer() const { return *reviewer_; }
    [[nodiscard]] QPointF toCanvas(QPointF position) const { return (position - offset_) / scale_; }
    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void mousePressEvent(QMouseEvent* event) override;
    /// Pans.
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void paint(QPainter* painter) override;
    void fitDownTo(Floors smallest);
    void zoomAt(qreal factor, QPointF position);

    Editor* editor_ = nullptr;
    const Reviewer* reviewer_ = nullptr;
    QRectF extent_;
    qreal scale_ = 1;
    QPointF offset_;
    QPointF grip_;
    bool isFitted_ = true;
};

/// The head of an arrow that comes from `from` and ends at `tip`.
void paintArrowHead(QPainter& painter, QPointF from, QPointF tip, const QColor& colour);
