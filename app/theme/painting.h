#pragma once

#include "app/theme/badge.h"
#include "app/theme/theme.h"

#include <QPainter>

// Strokes that the painted views share.

/// An icon of resources/icons/icons.txt, in one colour, centred on a point.
void paintIcon(QPainter& painter, const QString& name, QPointF centre, qreal size, const QColor& colour);

/// Fills a box with the middle of a picture.
void paintPicture(QPainter& painter, const QImage& image, const QRectF& box, qreal radius);

/// An actor's round token. A hollow one is a spy's.
void paintToken(QPainter& painter, const Theme& theme, const Badge& badge, QPointF centre, qreal radius,
                bool hollow = false);

/// One line of plain text, cut short with an ellipsis if it does not fit, and centred from top to bottom.
void paintText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignLeft);

void paintBox(QPainter& painter, const QRectF& box, qreal radius, const QBrush& fill, const QPen& outline = Qt::NoPen);

/// The stroke of one kind of cause.
QPen causePen(const QString& kind, const QColor& colour, qreal width);
/// A line in that stroke; `followed` is drawn double.
void paintCause(QPainter& painter, const QPainterPath& line, const QString& kind, const QColor& colour, qreal width);
void paintCause(QPainter& painter, const QLineF& line, const QString& kind, const QColor& colour);

qreal textWidth(const QString& text, const QFont& font);
