#include "app/theme/marks.h"

#include "app/theme/painting.h"

Icon::Icon(QQuickItem* parent) : ThemedItem(parent) {
    setImplicitSize(14, 14);
    connect(this, &Icon::changed, this, &Icon::repaint);
}

void Icon::paint(QPainter* painter) {
    if (!name_.isEmpty()) {
        paintIcon(*painter, name_, boundingRect().center(), width(),
                  color_.isValid() ? color_ : theme().textSecondary());
    }
}

Avatar::Avatar(QQuickItem* parent) : ThemedItem(parent) {
    setImplicitSize(18, 18);
    connect(this, &Avatar::changed, this, &Avatar::repaint);
}

void Avatar::paint(QPainter* painter) {
    if (actor_.colour.isValid()) {
        paintToken(*painter, theme(), actor_, boundingRect().center(), width() / 2);
    }
}

Picture::Picture(QQuickItem* parent) : ThemedItem(parent) { connect(this, &Picture::changed, this, &Picture::repaint); }

void Picture::paint(QPainter* painter) {
    constexpr qreal rounding = 6;
    if (const auto image = image_.value<QImage>(); !image.isNull()) {
        paintPicture(*painter, image, {QPointF(), QSizeF(image.size()).scaled(size(), Qt::KeepAspectRatio)}, rounding);
    }
}

CauseStroke::CauseStroke(QQuickItem* parent) : ThemedItem(parent) {
    setImplicitSize(18, 16);
    connect(this, &CauseStroke::changed, this, &CauseStroke::repaint);
}

void CauseStroke::paint(QPainter* painter) {
    paintCause(*painter, QLineF(0, (height() / 2) + 0.5, width(), (height() / 2) + 0.5), kind_,
               theme().textSecondary());
}
