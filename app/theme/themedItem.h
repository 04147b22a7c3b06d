#pragma once

#include "app/theme/theme.h"

#include <QQuickPaintedItem>

/// A painted item that follows the theme.
class ThemedItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit ThemedItem(QQuickItem* parent = nullptr) : QQuickPaintedItem(parent) { setAntialiasing(true); }

protected:
    void classBegin() override;
    [[nodiscard]] const Theme& theme() const { return *theme_; }
    void repaint() { update(); }

private:
    Theme* theme_ = nullptr;
};
