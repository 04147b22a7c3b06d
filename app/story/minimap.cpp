#include "app/story/minimap.h"

#include "app/theme/naming.h"
#include "app/theme/painting.h"

using namespace dramaturg;

void Minimap::setTimeline(Timeline* timeline) {
    if (timeline_) {
        timeline_->disconnect(this);
    }
    timeline_ = timeline;
    if (timeline_) {
        connect(timeline_, &Timeline::viewChanged, this, &Minimap::repaint);
    }
    Q_EMIT timelineChanged();
}

double Minimap::scale() const {
    return std::max(strip().width(), 1.0) / std::max(timeline_->end(), timeline_->minutesShown());
}

bool Minimap::point(QPointF position, bool /*isPress*/) {
    if (timeline_) {
        timeline_->centreOn((position.x() - strip().left()) / scale());
    }
    return true;
}

void Minimap::paintSnapshot(QPainter& painter, const Snapshot& snapshot) {
    if (!timeline_) {
        return;
    }
    const QRectF area = strip();
    const double perMinute = scale();
    const auto xOf = [&](double minute) { return area.left() + (minute * perMinute); };
    paintText(painter, {16, area.top(), Timeline::gutter, area.height()}, tr("Whole story"), Theme::caption(),
              theme().textMuted());
    paintBox(painter, area, 4, theme().canvas());
    const QRectF frame(xOf(timeline_->firstMinute()), area.top(), std::max(timeline_->minutesShown() * perMinute, 6.0),
                       area.height());
    paintBox(painter, frame.intersected(area), 4, theme().raised(), QPen(theme().edge(), 1));

    // There is room for only so many lanes, so a larger cast is sampled.
    constexpr std::size_t mostLanes = 10;
    const std::span<const Lanes::Lane> lanes = timeline_->lanes().shown();
    const std::size_t rows = std::min(lanes.size(), mostLanes);
    painter.setClipRect(area);
    for (std::size_t row = 0; row < rows; ++row) {
        const qreal y =
            area.top() + 3 + ((area.height() - 6) * (static_cast<qreal>(row) + 0.25) / static_cast<qreal>(rows));
        Lanes::visit(
            lanes[row * lanes.size() / rows], snapshot.history, 0, timeline_->end(), 3 / perMinute,
            [&](const Lanes::Entry& entry) {
                if (const Event& event = snapshot.history[entry.page]; timeline_->admits(entry.page)) {
                    const qreal length = std::max((Lanes::length(*snapshot.world, event) * perMinute) - 1, 2.0);
                    painter.fillRect(QRectF(xOf(event.minute), std::round(y), std::min(length, area.width()), 1.25),
                                     colourOf(*snapshot.world, event.subject));
                }
            });
    }
    painter.fillRect(QRectF(std::round(xOf(snapshot.minute())), area.top(), 1.5, area.height()), theme().accent());
}
