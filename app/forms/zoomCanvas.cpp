#include "app/forms/zoomCanvas.h"

#include <QPainter>

ZoomCanvas::ZoomCanvas(QQuickItem* parent) : ThemedItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton);
    setAcceptHoverEvents(true);
    setKeepMouseGrab(true);
}

void ZoomCanvas::componentComplete() {
    ThemedItem::componentComplete();
    editor_ = providedTo<Editor>(*this);
    reviewer_ = providedTo<Reviewer>(*this);
    connect(providedTo<Document>(*this), &Document::edited, this, &ZoomCanvas::refresh);
    connect(reviewer_, &Reviewer::reviewed, this, &ZoomCanvas::refresh);
    refresh();
}

void ZoomCanvas::refresh() {
    extent_ = layOut();
    isFitted_ ? fit() : update();
}

void ZoomCanvas::fitDownTo(Floors smallest) {
    constexpr qreal border = 20;

    const QRectF room = boundingRect().adjusted(border, border, -border, -border);
    const auto fitting = [&](const QRectF& area) {
        return std::min(room.width() / (area.width() + 1), room.height() / (area.height() + 1));
    };
    scale_ = std::clamp(fitting(extent_), std::clamp(fitting(focus()), smallest.focus, smallest.whole), 1.0);
    const QPointF centred = room.center() - (extent_.center() * scale_);
    const QPointF cornered = room.topLeft() - (extent_.topLeft() * scale_);
    const QPointF farthest = room.bottomRight() - (extent_.bottomRight() * scale_);
    QPointF wanted = focus().isEmpty() ? cornered : room.center() - (focus().center() * scale_);
    // Of a focus that is too wide, the start is shown whole.
    if (focus().width() * scale_ > room.width()) {
        wanted.setX(room.left() - (focus().left() * scale_));
    }
    const auto along = [](qreal middle, qreal first, qreal last, qreal wish) {
        return last >= first ? middle : std::clamp(wish, last, first);
    };
    offset_ = QPointF(along(centred.x(), cornered.x(), farthest.x(), wanted.x()),
                      along(centred.y(), cornered.y(), farthest.y(), wanted.y()))
                  .toPoint();
    isFitted_ = smallest.whole > 0.1;
    update();
}

void ZoomCanvas::panBy(QPointF distance) {
    offset_ += distance;
    isFitted_ = false;
    update();
}

void ZoomCanvas::geometryChange(const QRectF& now, const QRectF& before) {
    ThemedItem::geometryChange(now, before);
    if (isFitted_) {
        fit();
    }
}

void ZoomCanvas::zoomAt(qreal factor, QPointF position) {
    const QPointF anchor = toCanvas(position);
    scale_ = std::clamp(scale_ * factor, 0.02, 2.5);
    offset_ = position - (anchor * scale_);
    isFitted_ = false;
    update();
}

void ZoomCanvas::paint(QPainter* painter) {
    painter->fillRect(boundingRect(), theme().canvas());
    painter->translate(offset_);
    painter->scale(scale_, scale_);
    draw(*painter, {toCanvas({0, 0}), toCanvas({width(), height()})});
}

void ZoomCanvas::mousePressEvent(QMouseEvent* event) {
    forceActiveFocus();
    grip_ = event->position();
    isFitted_ = false;
}

void ZoomCanvas::mouseMoveEvent(QMouseEvent* event) {
    panBy(event->position() - std::exchange(grip_, event->position()));
}

void ZoomCanvas::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAt(std::pow(1.0015, event->angleDelta().y()), event->position());
    } else {
        event->ignore();
    }
}

void paintArrowHead(QPainter& painter, QPointF from, QPointF tip, const QColor& colour) {
    const qreal angle = QLineF(tip, from).angle();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF({tip, tip + QLineF::fromPolar(9, angle + 24).p2(), tip + QLineF::fromPolar(9, angle - 24).p2()}));
}
