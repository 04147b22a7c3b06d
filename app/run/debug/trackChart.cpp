#include "app/run/debug/trackChart.h"

#include "app/theme/naming.h"
#include "app/theme/painting.h"
#include "core/prose/prose.h"
#include "core/prose/words.h"

#include <QPainter>

using namespace dramaturg;

/// Where minutes and values fall. Values that are no numbers get a level each, in the order in which they come.
class TrackChart::Scale {
public:
    Scale(const World& world, const Track& track, Minute minutes, const QRectF& plot)
        : area(plot), last(std::max(minutes - 1, 10)), world_(world) {
        for (const Track::Point& point : track.points) {
            const double level = levelOf(point.value);
            if (&point == track.points.data() || level < low_.first) {
                low_ = {level, point.value};
            }
            if (&point == track.points.data() || level > high_.first) {
                high_ = {level, point.value};
            }
        }
    }

    [[nodiscard]] qreal x(Minute minute) const { return area.left() + (area.width() * minute / last); }
    [[nodiscard]] qreal y(const Value& value) const {
        const double span = (high_.first / 2) - (low_.first / 2);
        return span == 0 ? area.center().y()
                         : area.bottom() - (area.height() * (((levelOf(value) / 2) - (low_.first / 2)) / span));
    }
    [[nodiscard]] std::array<Value, 2> ends() const { return {low_.second, high_.second}; }

    QRectF area;
    Minute last;

private:
    [[nodiscard]] double levelOf(const Value& value) const {
        if (value.is(Value::Kind::number) || value.is(Value::Kind::flag)) {
            return value.flag() ? 1 : value.number();
        }
        return levels_.try_emplace(brief(world_, value), levels_.size()).first->second;
    }

    const World& world_;
    mutable std::map<std::string, double> levels_;
    std::pair<double, Value> low_;
    std::pair<double, Value> high_;
};

TrackChart::TrackChart(QQuickItem* parent) : RunCanvas(parent) {
    connect(this, &TrackChart::changed, this, &TrackChart::repaint);
}

void TrackChart::setWatches(WatchModel* watches) {
    watches_ = watches;
    if (watches != nullptr) {
        connect(watches, &PaneModel::changed, this, &TrackChart::repaint);
    }
    Q_EMIT changed();
}

void TrackChart::selectNeighbour(int direction) {
    const Track* track = watches_ != nullptr ? watches_->track(row_) : nullptr;
    const auto selected = static_cast<Page>(playback()->selectedPage());
    Page found = 0;
    for (const Track::Point& point : track != nullptr ? track->points : std::span<const Track::Point>()) {
        if (point.page != 0 && (direction < 0 ? point.page < selected : point.page > selected && found == 0)) {
            found = point.page;
        }
    }
    playback()->select(static_cast<int>(found));
}

void TrackChart::paintSnapshot(QPainter& painter, const Snapshot& snapshot) {
    const Track* track = watches_ != nullptr ? watches_->track(row_) : nullptr;
    if (track == nullptr || track->points.empty()) {
        return;
    }
    const Scale scale(*snapshot.world, *track, snapshot.minutes, boundingRect().adjusted(62, 8, -12, -20));
    paintFrame(painter, snapshot, scale);

    QPolygonF line;
    for (const Track::Point& point : track->points) {
        const QPointF at(scale.x(point.minute), scale.y(point.value));
        if (!line.isEmpty() && (line.last() - at).manhattanLength() < 0.5) {
            continue;
        }
        line << QPointF(at.x(), line.isEmpty() ? at.y() : line.last().y()) << at;
    }
    if (track->points.size() < Track::most_points) {
        line << QPointF(scale.x(snapshot.minutes - 1), line.last().y());
    }
    painter.setPen(QPen(theme().accent(), 1.5));
    painter.drawPolyline(line);

    // Points that would lie on top of one another are left to the list.
    QPointF last(-1, -1);
    for (const Track::Point& point : track->points) {
        const QPointF at(scale.x(point.minute), scale.y(point.value));
        if (point.page != 0 && point.page <= snapshot.history.size() &&
            ((at - last).manhattanLength() > 3 || std::cmp_equal(point.page, playback()->selectedPage()))) {
            paintPoint(painter, snapshot, point, last = at);
        }
    }
}

void TrackChart::paintFrame(QPainter& painter, const Snapshot& snapshot, const Scale& scale) {
    const QRectF& area = scale.area;
    for (const Value& end : scale.ends()) {
        const qreal y = scale.y(end);
        painter.fillRect(QRectF(area.left(), y - 0.5, area.width(), 1), theme().line());
        paintText(painter, {0, y - 8, area.left() - 8, 16}, qt(brief(*snapshot.world, end)), Theme::tiny(),
                  theme().textMuted(), Qt::AlignRight);
    }
    const qreal now = scale.x(snapshot.minute());
    painter.fillRect(QRectF(now - 0.5, area.top() - 4, 1, area.height() + 8), theme().edge());
    const auto label = [&](Minute minute, const QColor& colour) {
        paintText(painter, {scale.x(minute) - 30, area.bottom() + 4, 60, 14}, QString::number(minute), Theme::tiny(),
                  colour, Qt::AlignHCenter);
    };
    label(snapshot.minute(), theme().text());
    for (const Minute minute : {0, scale.last / 2, scale.last}) {
        if (std::abs(scale.x(minute) - now) > 28) {
            label(minute, theme().textMuted());
        }
    }
}

void TrackChart::paintPoint(QPainter& painter, const Snapshot& snapshot, const Track::Point& point, QPointF at) {
    const bool isSelected = std::cmp_equal(point.page, playback()->selectedPage());
    painter.setPen(QPen(theme().accent(), 1.5));
    painter.setBrush(isSelected ? theme().accent() : theme().panel());
    painter.drawEllipse(at, isSelected ? 4.5 : 3, isSelected ? 4.5 : 3);
    addHitArea(painter, {QRectF(at - QPointF(6, 6), QSizeF(12, 12)), point.page, [&snapshot, point] {
                             return tr("%1 in minute %2\np. %3: %4")
                                 .arg(qt(brief(*snapshot.world, point.value)), QString::number(point.minute),
                                      QString::number(point.page),
                                      qt(event_text(*snapshot.world, snapshot.history, point.page)));
                         }});
}
