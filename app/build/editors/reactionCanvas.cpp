#include "app/build/editors/reactionCanvas.h"

#include "app/document/labels.h"
#include "app/theme/naming.h"
#include "app/theme/painting.h"

#include <QCursor>
#include <QPainterPath>

using namespace dramaturg;

QRectF ReactionCanvas::boxOf(std::size_t verb) const {
    const ReactionMap::Node& node = review_->reactions.verbs[verb];
    return {node.column * 176.0, node.row * 32.0, 128, 24};
}

QRectF ReactionCanvas::layOut() {
    review_ = reviewer().latestShared();
    hovered_.reset();
    QRectF extent;
    for (std::size_t verb = 0; verb < review_->reactions.verbs.size(); ++verb) {
        extent |= boxOf(verb);
    }
    return extent;
}

void ReactionCanvas::draw(QPainter& painter, const QRectF& shown) {
    const std::vector<ReactionMap::Node>& verbs = review_->reactions.verbs;
    for (std::size_t verb = 0; verb < verbs.size(); ++verb) {
        for (const std::size_t later : verbs[verb].leads_to) {
            if (shown.intersects(boxOf(verb)) || shown.intersects(boxOf(later))) {
                drawLink(painter, verb, later);
            }
        }
    }
    for (std::size_t verb = 0; verb < verbs.size(); ++verb) {
        if (shown.intersects(boxOf(verb))) {
            drawVerb(painter, verb);
        }
    }
}

/// A link back to an earlier column is dashed.
void ReactionCanvas::drawLink(QPainter& painter, std::size_t from, std::size_t to) const {
    const bool isLit = hovered_ == from || hovered_ == to;
    const bool goesOn = boxOf(to).left() > boxOf(from).left();
    const QPointF start(boxOf(from).right(), boxOf(from).center().y() - (from == to ? 6 : 0));
    const QPointF end(goesOn ? boxOf(to).left() : boxOf(to).right(), boxOf(to).center().y() + (goesOn ? 0 : 5));
    const QPointF pull(28, 0);
    QPainterPath path(start);
    path.cubicTo(start + pull, goesOn ? end - pull : end + pull, end);
    const QColor resting = goesOn && !hovered_ ? theme().edge() : theme().frame();
    const QColor colour = isLit ? theme().accent() : resting;
    painter.strokePath(path, QPen(colour, isLit ? 1.8 : 1.1, goesOn ? Qt::SolidLine : Qt::DashLine));
    paintArrowHead(painter, goesOn ? end - pull : end + pull, end, colour);
}

void ReactionCanvas::drawVerb(QPainter& painter, std::size_t verb) const {
    const ReactionMap::Node& node = review_->reactions.verbs[verb];
    const QRectF box = boxOf(verb);
    const QColor outline = node.reached ? theme().frame() : theme().warning();
    paintBox(painter, box, 6, hovered_ == verb ? theme().accentSoft() : theme().panel(),
             QPen(hovered_ == verb ? theme().accent() : outline, 1, node.reached ? Qt::SolidLine : Qt::DashLine));
    const QPointF left(box.left() + 12, box.center().y());
    if (!node.reached || !node.starts.empty()) {
        paintIcon(painter, node.reached ? "play-fill" : "exclamation-triangle-fill", left, 11,
                  node.reached ? theme().ok() : theme().warning());
    }
    if (node.pointer.is_within("/schemes")) {
        paintIcon(painter, "diagram-3", {box.right() - 12, left.y()}, 11, theme().accent());
    } else if (node.is_dead_end()) {
        paintIcon(painter, "slash-circle", {box.right() - 12, left.y()}, 11, theme().error());
    }
    paintText(painter, box.adjusted(!node.reached || !node.starts.empty() ? 22 : 9, 0, -20, 0),
              labelAt(*review_->document, node.pointer), Theme::row(), theme().text());
}

std::optional<std::size_t> ReactionCanvas::verbAt(QPointF position) const {
    for (std::size_t verb = 0; verb < review_->reactions.verbs.size(); ++verb) {
        if (boxOf(verb).contains(toCanvas(position))) {
            return verb;
        }
    }
    return std::nullopt;
}

void ReactionCanvas::hoverMoveEvent(QHoverEvent* event) {
    if (const auto verb = verbAt(event->position()); std::exchange(hovered_, verb) != verb) {
        setCursor(verb ? Qt::PointingHandCursor : Qt::ArrowCursor);
        update();
    }
}

void ReactionCanvas::mousePressEvent(QMouseEvent* event) {
    ZoomCanvas::mousePressEvent(event);
    if (const auto verb = verbAt(event->position())) {
        QMetaObject::invokeMethod(providedTo<Navigation>(*this), "go", Qt::QueuedConnection,
                                  Q_ARG(QString, qt(review_->reactions.verbs[*verb].pointer)));
    }
}
