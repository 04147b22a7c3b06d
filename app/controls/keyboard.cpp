#include "app/controls/keyboard.h"

namespace {

bool isButton(const QQuickItem* item) { return item != nullptr && item->inherits("QQuickAbstractButton"); }
bool isPane(const QQuickItem* item) { return item->property("isPane").toBool(); }
bool isTabStop(const QQuickItem* item) { return item->activeFocusOnTab(); }
QRectF areaInWindow(const QQuickItem* item) { return item->mapRectToScene(item->boundingRect()); }

/// The outermost that are on show and pass a test, in the order in which Tab comes to them.
QList<QQuickItem*> itemsWithin(QQuickItem* item, bool (*wanted)(const QQuickItem*)) {
    QList<QQuickItem*> found;
    for (QQuickItem* child : item->childItems()) {
        if (child->isVisible() && child->isEnabled()) {
            found += wanted(child) ? QList{child} : itemsWithin(child, wanted);
        }
    }
    return found;
}

QQuickItem* paneAround(QQuickItem* item) {
    while (item != nullptr && !isPane(item)) {
        item = item->parentItem();
    }
    return item;
}

} // namespace

Keyboard::Keyboard() {
    recovery_.setInterval(50);
    recovery_.callOnTimeout(this, &Keyboard::recoverFocus);
}

void Keyboard::watch(QQuickItem* content) {
    window_ = content->window();
    window_->installEventFilter(this);
    connect(window_, &QQuickWindow::activeFocusItemChanged, this, &Keyboard::showFocus, Qt::QueuedConnection);
}

void Keyboard::goToPane(int way) {
    QList<QQuickItem*> panes = itemsWithin(window_->contentItem(), isPane);
    panes.removeIf([](QQuickItem* pane) { return itemsWithin(pane, isTabStop).isEmpty(); });
    if (!panes.isEmpty()) {
        const qsizetype here = panes.indexOf(paneAround(window_->activeFocusItem()));
        const qsizetype next = here < 0 ? std::min(way, 0) : here + way;
        itemsWithin(panes[(next + panes.size()) % panes.size()], isTabStop)[0]->forceActiveFocus(Qt::TabFocusReason);
    }
}

bool Keyboard::stepWithin(QQuickItem* item, int key) {
    QQuickItem* const focus = item->window()->activeFocusItem();
    if ((key != Qt::Key_Up && key != Qt::Key_Down) || !isButton(focus)) {
        return false;
    }
    if (QQuickItem* next = focus->nextItemInFocusChain(key == Qt::Key_Down); item->isAncestorOf(next)) {
        next->forceActiveFocus(Qt::TabFocusReason);
    }
    return true;
}

bool Keyboard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        key_ = 0;
        recovery_.stop();
    } else if (const auto* press = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr) {
        key_ = press->key();
        QQuickItem* const focus = window_->activeFocusItem();
        const bool presses =
            isButton(focus) && (key_ == Qt::Key_Return || key_ == Qt::Key_Enter || key_ == Qt::Key_Space);
        if (const QQuickItem* pane = presses ? paneAround(focus) : nullptr) {
            pressed_ = areaInWindow(focus);
            region_ = pane->parentItem();
            recovery_.start();
        } else {
            recovery_.stop();
        }
    }
    return false;
}

/// Qt shows the focus only if Tab has moved it, and leaves a field's old text to be typed after.
void Keyboard::showFocus() const {
    QQuickItem* const focus = window_ ? window_->activeFocusItem() : nullptr;
    if (focus == nullptr || key_ == 0) {
        return;
    }
    if (focus->inherits("QQuickControl")) {
        focus->setProperty("focusReason", Qt::TabFocusReason);
    } else if (focus->inherits("QQuickTextInput") && (key_ == Qt::Key_Tab || key_ == Qt::Key_Backtab)) {
        QMetaObject::invokeMethod(focus, "selectAll");
    }
}

/// A button that is pressed may hide itself, or be made anew. The focus then goes to the one in its place.
void Keyboard::recoverFocus() {
    const QQuickItem* focus = window_ ? window_->activeFocusItem() : nullptr;
    if (!region_ || focus == nullptr) {
        return;
    }
    const bool isNowhere =
        !isTabStop(focus) && (focus == region_ || focus->isAncestorOf(region_) || region_->isAncestorOf(focus));
    if (focus->isVisible() && !isNowhere) {
        return;
    }
    for (QQuickItem* item : itemsWithin(region_, isButton)) {
        if (isTabStop(item) && areaInWindow(item).intersects(pressed_)) {
            item->forceActiveFocus(Qt::TabFocusReason);
            return;
        }
    }
}
