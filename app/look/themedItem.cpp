#include "app/look/themedItem.h"

#include <QQmlEngine>

void ThemedItem::classBegin() {
    QQuickPaintedItem::classBegin();
    static const int themeType = qmlTypeId("Dramaturg.App", 1, 0, "Theme");
    theme_ = qmlEngine(this)->singletonInstance<Theme*>(themeType);
    connect(theme_, &Theme::changed, this, &ThemedItem::repaint);
}
