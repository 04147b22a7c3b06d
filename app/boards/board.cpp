#include "app/boards/board.h"

#include <QPainter>
#include <QQmlEngine>

Board::Board(QQuickItem* parent) : ThemedItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton);
    setAcceptHoverEvents(true);
    setKeepMouseGrab(true);
}

void Board::componentComplete() {
    ThemedItem::componentComplete();
    workshop_ = Workshop::create(qmlEngine(this), nullptr);
    connect(workshop_->document(), &Document::edited, this, &Board::refresh);
    connect(&workshop_->reviewer(), &Reviewer::reviewed, this, &Board::refresh);
    refresh();
}

void Board::refresh() {
    extent_ = layOut();
    isFitted_ ? fit() : update();
}

/// What would be too small to read is shown from its top left instead.
void Board::fit() {
    constexpr qreal border = 20;
    constexpr qreal smallest = 0.7;
    const QRectF room = boundingRect().adjusted(border, border, -border, -border);
    scale_ = std::clamp(std::min(room.width() / (extent_.width() + 1), room.height() / (extent_.height() + 1)),
                        smallest, 1.0);
    const QPointF centred = room.center() - (extent_.center() * scale_);
    const QPointF cornered = room.topLeft() - (extent_.topLeft() * scale_);
    offset_ = QPointF(std::max(centred.x(), cornered.x()), std::max(centred.y(), cornered.y())).toPoint();
    isFitted_ = true;
    update();
}

void Board::geometryChange(const QRectF& now, const QRectF& before) {
    ThemedItem::geometryChange(now, before);
    if (isFitted_) {
        fit();
    }
}

void Board::zoomAt(qreal factor, QPointF position) {
    const QPointF anchor = toBoard(position);
    scale_ = std::clamp(scale_ * factor, 0.1, 2.5);
    offset_ = position - (anchor * scale_);
    isFitted_ = false;
    update();
}

void Board::paint(QPainter* painter) {
    painter->fillRect(boundingRect(), theme().canvas());
    painter->translate(offset_);
    painter->scale(scale_, scale_);
    draw(*painter, {toBoard({0, 0}), toBoard({width(), height()})});
}

void Board::mousePressEvent(QMouseEvent* event) {
    forceActiveFocus();
    grip_ = event->position();
    isFitted_ = false;
}

void Board::mouseMoveEvent(QMouseEvent* event) {
    offset_ += event->position() - std::exchange(grip_, event->position());
    update();
}

void Board::wheelEvent(QWheelEvent* event) {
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
