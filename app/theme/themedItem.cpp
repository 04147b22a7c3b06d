#include "app/theme/themedItem.h"

void ThemedItem::classBegin() {
    QQuickPaintedItem::classBegin();
    theme_ = Theme::of(*this);
    connect(theme_, &Theme::changed, this, &ThemedItem::repaint);
}
