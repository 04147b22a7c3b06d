#include "app/run/stageMap.h"
#include "app/theme/painting.h"
#include "core/explain/trips.h"

using namespace dramaturg;

namespace {

void paintArrow(QPainter& painter, const QPainterPath& path, const QPen& pen) {
    painter.strokePath(path, pen);
    painter.save();
    painter.translate(path.pointAtPercent(1));
    painter.rotate(-path.angleAtPercent(1));
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF({{1, 0}, {-7, -5}, {-7, 5}}));
    painter.restore();
}

/// On a card's top right corner. `rank` is how many are there already.
void paintJump(QPainter& painter, const QRectF& card, int rank, std::size_t jump, const QColor& fill,
               const QColor& ink) {
    const QRectF badge(card.right() - 11 - (rank * 17), card.top() - 6, 16, 16);
    paintBox(painter, badge, 8, fill, QPen(ink, 1));
    paintText(painter, badge, QString::number(jump), Theme::tiny(), ink, Qt::AlignHCenter);
}

} // namespace

QString StageMap::trip() const {
    const auto page = static_cast<Page>(snapshot() != nullptr ? playback()->selectedPage() : 0);
    return page == 0 || snapshot()->history.hops(page, snapshot()->happened.hops).empty()
               ? QString()
               : tr("way of p. %1, in minute %2").arg(page).arg(snapshot()->history[page].minute);
}

/// The selected event's route as far as the playhead: solid where it has been, and dashed where it means to go.
void StageMap::paintTrip(QPainter& painter, const Snapshot& snapshot) {
    const World& world = *snapshot.world;
    const TripSoFar trip =
        trace_trip(snapshot.history, static_cast<Page>(playback()->selectedPage()), snapshot.happened.hops);
    if (trip.path.empty() || trip.path[0] == world.nowhere()) {
        return;
    }
    const QColor accent = theme().accent();
    for (std::size_t jump = 1; jump < trip.given_up.size(); ++jump) {
        painter.strokePath(way(world, trip.given_up[jump - 1], trip.given_up[jump]),
                           QPen(theme().edge(), 2.5, Qt::DotLine));
    }
    std::vector<ThingId> stops = trip.path;
    stops.insert(stops.end(), trip.ahead.begin(), trip.ahead.end());
    for (std::size_t jump = 1; jump < stops.size(); ++jump) {
        paintArrow(painter, way(world, stops[jump - 1], stops[jump]),
                   jump < trip.path.size() ? QPen(accent, 3) : QPen(theme().tint(accent, 0.6F), 2, Qt::DotLine));
    }
    for (const auto& [from, to] : trip.closed) {
        const QPointF middle = way(world, from, to).pointAtPercent(0.5);
        const bool isTaken = std::ranges::count(stops, to) > 0;
        paintIcon(painter, "x-circle-fill", middle + (isTaken ? QPointF(12, 0) : QPointF()), 11, theme().error());
    }
    if (world.stages().contains(trip.goal)) {
        paintBox(painter, card(world, trip.goal).adjusted(-2, -2, 2, 2), 9, Qt::NoBrush,
                 QPen(accent, 1.5, Qt::DashLine));
    }
    const QColor ending = trip.what >= Hop::What::has_no_way ? theme().error() : theme().ok();
    paintBox(painter, card(world, trip.path.back()), 7, Qt::NoBrush,
             QPen(trip.what >= Hop::What::lands ? ending : accent, 2.5));
    std::map<ThingId, int> visits;
    for (std::size_t jump = 0; jump < stops.size(); ++jump) {
        const bool isMade = jump < trip.path.size();
        paintJump(painter, card(world, stops[jump]), visits[stops[jump]]++, jump + 1, isMade ? accent : theme().panel(),
                  isMade ? theme().textOnAccent() : accent);
    }
}
