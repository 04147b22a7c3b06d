#include "app/story/runCanvas.h"

#include <QCursor>
#include <QGuiApplication>
#include <QPainter>
#include <QStyleHints>

RunCanvas::RunCanvas(QQuickItem* parent) : ThemedItem(parent) {
    setAcceptHoverEvents(true);
    setAcceptedMouseButtons(Qt::LeftButton);
}

void RunCanvas::setPlayback(Playback* playback) {
    if (playback_) {
        playback_->disconnect(this);
    }
    playback_ = playback;
    if (playback_) {
        connect(playback_, &Playback::changed, this, &RunCanvas::follow);
        connect(playback_, &Playback::emphasisChanged, this, &RunCanvas::repaint);
        follow();
    }
    Q_EMIT playbackChanged();
}

void RunCanvas::follow() {
    if (snapshot() != nullptr) {
        snapshotChanged(std::exchange(run_, playback_->run()) != playback_->run());
    } else {
        run_ = -1;
    }
    showTip(nullptr);
    update();
}

void RunCanvas::paint(QPainter* painter) {
    hitAreas_.clear();
    painted_ = playback_ ? playback_->snapshot() : nullptr;
    fromDevice_ = painter->transform().inverted();
    if (painted_) {
        paintSnapshot(*painter, *painted_);
    }
}

void RunCanvas::addHitArea(const QPainter& painter, HitArea hit) {
    const QRectF shown = painter.hasClipping() ? hit.area.intersected(painter.clipBoundingRect()) : hit.area;
    hit.area = (painter.transform() * fromDevice_).mapRect(shown);
    hitAreas_.push_back(std::move(hit));
}

QRectF RunCanvas::areaOf(dramaturg::Page page) const {
    const auto found = std::ranges::find(hitAreas_, page, &HitArea::page);
    return found == hitAreas_.end() ? QRectF() : found->area;
}

const RunCanvas::HitArea* RunCanvas::hitAt(QPointF position) const {
    const auto found = std::ranges::find_if(hitAreas_ | std::views::reverse,
                                            [&](const HitArea& hit) { return hit.area.contains(position); });
    return found == hitAreas_.rend() ? nullptr : &*found;
}

void RunCanvas::showTip(const HitArea* hit) {
    if (const QRectF area = hit != nullptr ? hit->area : QRectF(); area != tipArea_) {
        tipArea_ = area;
        tip_ = hit != nullptr ? hit->tip() : QString();
        setCursor(hit != nullptr && hit->page != 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
        Q_EMIT tipChanged();
    }
}

void RunCanvas::hoverMoveEvent(QHoverEvent* event) { showTip(hitAt(event->position())); }

void RunCanvas::hoverLeaveEvent(QHoverEvent* /*event*/) { showTip(nullptr); }

void RunCanvas::mousePressEvent(QMouseEvent* event) {
    forceActiveFocus(Qt::MouseFocusReason);
    pointer_ = event->position();
    gesture_ = snapshot() != nullptr && point(pointer_, true) ? Gesture::point : Gesture::click;
}

void RunCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - pointer_;
    if (snapshot() == nullptr) {
        return;
    }
    if (gesture_ == Gesture::point) {
        point(event->position(), false);
    } else if (gesture_ == Gesture::drag ||
               moved.manhattanLength() >= QGuiApplication::styleHints()->startDragDistance()) {
        gesture_ = Gesture::drag;
        pointer_ = event->position();
        showTip(nullptr);
        drag(moved);
    }
}

void RunCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (const HitArea* hit = hitAt(event->position()); gesture_ == Gesture::click && hit != nullptr && hit->page != 0) {
        playback_->pick(static_cast<int>(hit->page), event->modifiers() != Qt::NoModifier);
    }
}

void RunCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const HitArea* hit = hitAt(event->position()); hit != nullptr && hit->page != 0) {
        gesture_ = Gesture::drag;
        playback_->goToPage(static_cast<int>(hit->page));
    }
}
