#pragma once

#include "app/sift/graphLayout.h"
#include "app/story/playback.h"
#include "app/theme/theme.h"

/// Where the count of an event's folded causes, or of its consequences, is drawn.
QRectF foldOf(const QRectF& card, bool later);

/// A picture leaves out what only serves the mouse: the selection, the marks and the folds.
enum class GraphUse : std::uint8_t { screen, picture };

/// The part of a graph that is in `shown`, with the playback's selection, marks and match.
void paintGraph(QPainter& painter, const Theme& theme, const GraphLayout& layout, const Playback& playback,
                const QRectF& shown, GraphUse use);

inline constexpr QSizeF legendSize{560, 28};
/// The stroke of each kind of cause, in a row.
void paintLegend(QPainter& painter, const Theme& theme, QPointF corner);
