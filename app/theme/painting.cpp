#include "app/theme/painting.h"

#include <QFile>
#include <QHash>
#include <QSvgRenderer>

#include <QPainterPath>
#include <cmath>

void paintIcon(QPainter& painter, const QString& name, QPointF centre, qreal size, const QColor& colour) {
    const qreal scale = std::abs(painter.deviceTransform().m11());
    const int pixels = std::max(1, qRound(size * scale));
    // Painted items may be drawn on the render thread, where QPixmapCache cannot be used.
    thread_local QHash<QString, QImage> drawn;
    const QString key = name + colour.name() + QString::number(pixels);
    if (!drawn.contains(key)) {
        QFile file(":/icons/" + name + ".svg");
        if (!file.open(QIODevice::ReadOnly)) {
            qWarning("There is no icon called %s", qPrintable(name));
            return;
        }
        QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter onImage(&image);
        QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(&onImage);
        onImage.end();
        drawn.insert(key, image);
    }
    painter.drawImage(QRectF(centre - QPointF(size / 2, size / 2), QSizeF(size, size)), drawn[key]);
}

void paintPicture(QPainter& painter, const QImage& image, const QRectF& box, qreal radius) {
    const qreal scale = std::abs(painter.deviceTransform().m11());
    const QImage fitted =
        image.scaled((box.size() * scale).toSize(), Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    const QPointF corner = box.center() - (QRectF(fitted.rect()).center() / scale);
    QBrush brush(fitted);
    brush.setTransform(QTransform::fromTranslate(corner.x(), corner.y()).scale(1 / scale, 1 / scale));
    paintBox(painter, box, radius, brush);
}

void paintToken(QPainter& painter, const Theme& theme, const Badge& badge, QPointF centre, qreal radius, bool hollow) {
    if (badge.isFate) {
        painter.setPen(QPen(theme.edge(), 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, radius - 0.5, radius - 0.5);
        paintIcon(painter, "asterisk", centre, radius * 0.9, theme.textSecondary());
        return;
    }
    painter.setPen(hollow ? QPen(badge.colour, 1.5, Qt::DotLine) : QPen(Qt::NoPen));
    painter.setBrush(hollow ? theme.tint(badge.colour, 0.22F) : badge.colour);
    painter.drawEllipse(centre, radius - (hollow ? 0.75 : 0), radius - (hollow ? 0.75 : 0));
    if (constexpr qreal leastForFace = 11; radius >= leastForFace && !hollow && !badge.portrait.isNull()) {
        const qreal inner = radius - 2;
        paintPicture(painter, badge.portrait, {centre - QPointF(inner, inner), QSizeF(inner * 2, inner * 2)}, inner);
        return;
    }
    painter.setFont(Theme::sans(qRound(std::min(radius * 1.12, 13.0)), QFont::Bold));
    painter.setPen(hollow ? theme.text() : Theme::textOnActor());
    painter.drawText(QRectF(centre - QPointF(radius, radius), QSizeF(radius * 2, radius * 2)), Qt::AlignCenter,
                     badge.initial);
}

void paintText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& colour,
               Qt::Alignment alignment) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width() + 0.5));
}

void paintBox(QPainter& painter, const QRectF& box, qreal radius, const QBrush& fill, const QPen& outline) {
    const qreal inset = outline.style() == Qt::NoPen ? 0 : outline.widthF() / 2;
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
}

QPen causePen(const QString& kind, const QColor& colour, qreal width) {
    static const QHash<QString, QList<qreal>> dashes{
        {"heard", {4.8, 3.2}}, {"about", {7.2, 2.4, 1.6, 2.4}}, {"enabled", {1.2, 2}}, {"learned", {9.6, 3.2}}};
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap);
    if (dashes.contains(kind)) {
        pen.setDashPattern(dashes[kind]);
    }
    return pen;
}

void paintCause(QPainter& painter, const QPainterPath& line, const QString& kind, const QColor& colour, qreal width) {
    if (kind == "followed") {
        painter.strokePath(
            QPainterPathStroker(QPen(colour, width + 1.5, Qt::SolidLine, Qt::FlatCap)).createStroke(line),
            QPen(colour, 0.9));
    } else {
        painter.strokePath(line, causePen(kind, colour, width));
    }
}

void paintCause(QPainter& painter, const QLineF& line, const QString& kind, const QColor& colour) {
    QPainterPath path(line.p1());
    path.lineTo(line.p2());
    paintCause(painter, path, kind, colour, 1.25);
}

qreal textWidth(const QString& text, const QFont& font) {
    return std::ceil(QFontMetricsF(font).horizontalAdvance(text));
}
