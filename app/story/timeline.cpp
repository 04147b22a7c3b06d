#include "app/story/timeline.h"

#include "app/theme/naming.h"
#include "core/prose/words.h"

using namespace dramaturg;

namespace {

constexpr double widestMinute = 240;
/// Room before minute 0 for the playhead's label, in pixels.
constexpr double lead = 14;

} // namespace

Timeline::Timeline(QQuickItem* parent) : RunCanvas(parent) {
    connect(this, &Timeline::viewChanged, this, &Timeline::repaint);
    connect(this, &Timeline::optionsChanged, this, [this] { applyOptions(false); });
}

/// A run can arrive before the timeline has a size, when there is no telling what should be in view.
void Timeline::geometryChange(const QRectF& now, const QRectF& before) {
    RunCanvas::geometryChange(now, before);
    setView(first_, scroll_);
    if (snapshot() == nullptr) {
        return;
    }
    if (before.width() <= gutter) {
        setView(-lead, scroll_);
        reveal(snapshot()->minute());
        frameMatch();
    }
    if (now.height() != before.height() && playback()->selectedPage() != 0) {
        scroll_ = before.height() < headHeight() + rowHeight ? 0 : scroll_;
        revealLaneOf(static_cast<Page>(playback()->selectedPage()));
    }
}

QString Timeline::summary() const {
    return snapshot() != nullptr
               ? qt(counted(snapshot()->happened.pages, "event") + " · " + counted(snapshot()->plan_count, "plan"))
               : QString();
}

bool Timeline::admits(Page page) const {
    const Snapshot& now = *snapshot();
    return (showsTravel_ || !is_travel(now.history[page].verb)) && filter_.admits(*now.world, now.history, page);
}

double Timeline::start() const {
    const bool hasPast =
        snapshot() != nullptr && snapshot()->history.size() > 0 && snapshot()->history[1].minute == before_story;
    return (hasPast ? before_story : 0) - (lead / scale_);
}

double Timeline::end() const {
    constexpr double spareMinutes = 8;
    double last = snapshot() != nullptr ? snapshot()->minutes : 0;
    if (snapshot() != nullptr && showsPlans_ && !snapshot()->plans.empty()) {
        last = std::max<double>(last, std::ranges::max(snapshot()->plans, {}, &Snapshot::Pending::earliest).earliest);
    }
    return last + spareMinutes;
}

qreal Timeline::lanesHeight() const {
    qreal total = schemesHeight();
    for (const Lanes::Lane& lane : lanes_.shown()) {
        total += heightOf(lane);
    }
    return total;
}

void Timeline::applyOptions(bool isNewRun) {
    if (snapshot() == nullptr) {
        return;
    }
    const World& world = *snapshot()->world;
    if (isNewRun || lanes_.isByStage() != byStage_) {
        lanes_ = Lanes(world, byStage_);
        lanes_.extend(world, snapshot()->history, playback()->seenPages());
        scroll_ = 0;
    }
    filter_ = EventFilter(world, filterText_);
    setView(isNewRun ? -lead : first_, scroll_);
}

void Timeline::snapshotChanged(bool isNewRun) {
    schemes_.follow(*snapshot(), isNewRun);
    statuses_.follow(*snapshot(), isNewRun);
    if (isNewRun) {
        // A story that travels by routes is about places, so it starts out by stage.
        const bool hasRoutes =
            std::ranges::any_of(snapshot()->world->verbs, [](const Verb& verb) { return verb.route.has_value(); });
        if (std::exchange(hasRoutes_, hasRoutes) != hasRoutes) {
            lanes_ = Lanes(*snapshot()->world, byStage_ = hasRoutes);
            Q_EMIT optionsChanged();
        }
        followedMinute_ = pointedMinute_ = -1;
        followedPage_ = 0;
        applyOptions(true);
        setImplicitHeight(headHeight() +
                          (rowHeight * (snapshot()->world->actors().size() + (schemes_.rows > 0 ? 2 : 0) +
                                        (snapshot()->world->occurrences.empty() ? 0 : 1))));
    }
    lanes_.extend(*snapshot()->world, snapshot()->history, playback()->seenPages());
    const bool hasMoved = std::exchange(followedMinute_, snapshot()->minute()) != snapshot()->minute();
    const int page = playback()->selectedPage();
    if (hasMoved && pointedMinute_ < 0) {
        reveal(snapshot()->minute());
    }
    if (std::exchange(followedPage_, page) != page && page != 0 && pointedMinute_ < 0) {
        if (!hasMoved) {
            reveal(snapshot()->history[static_cast<Page>(page)].minute);
        }
        if (!playback()->isPlaying()) {
            revealLaneOf(static_cast<Page>(page));
        }
    }
    if (snapshot()->minute() == pointedMinute_ || snapshot()->is_last() || playback()->isPlaying()) {
        pointedMinute_ = -1;
    }
    setView(first_, scroll_);
}

void Timeline::reveal(double minute) {
    const double along = (minute - first_) / minutesShown();
    if (along < 0 || along > 0.85) {
        setView(minute - (minutesShown() * (along < 0 ? 0.25 : 0.7)), scroll_);
    }
}

void Timeline::revealLaneOf(Page page) {
    qreal top = schemesHeight();
    for (const Lanes::Lane& lane : lanes_.shown()) {
        if (lane.thing == lanes_.thingOf(snapshot()->history, page)) {
            const auto entry = std::ranges::lower_bound(lane.entries, page, {}, &Lanes::Entry::page);
            top += byStage_ && entry != lane.entries.end() ? entry->slot * rowHeight : 0;
            setView(first_, std::min(std::max(scroll_, top + rowHeight - (height() - headHeight())), top));
            return;
        }
        top += heightOf(lane);
    }
}

void Timeline::setView(double first, qreal scroll) {
    first_ = std::max(std::min(first, end() - (minutesShown() * 0.25)), start());
    scroll_ = std::round(std::max(std::min(scroll, lanesHeight() - (height() - headHeight())), 0.0));
    Q_EMIT viewChanged();
}

void Timeline::zoomAt(qreal x, qreal factor) {
    const double fixed = minuteAt(x);
    scale_ = std::clamp(scale_ * factor, std::min(std::max(width() - gutter, 1.0) / (end() * 1.25), 4.0), widestMinute);
    setView(fixed - ((x - gutter) / scale_), scroll_);
}

void Timeline::zoomBy(qreal factor) {
    const qreal playhead = snapshot() != nullptr ? xOf(snapshot()->minute()) : 0;
    zoomAt(playhead >= gutter && playhead <= width() ? playhead : (gutter + width()) / 2, factor);
}

void Timeline::fit() {
    scale_ = std::min(std::max(width() - gutter - lead, 1.0) / end(), widestMinute);
    setView(start(), scroll_);
}

void Timeline::frameMatch() {
    if (snapshot() == nullptr || playback()->match().empty()) {
        return;
    }
    const Minute first = snapshot()->history[playback()->match().begin()->first].minute;
    const Minute last = snapshot()->history[playback()->match().rbegin()->first].minute;
    constexpr double fewestMinutes = 24;
    scale_ = std::max(width() - gutter, 1.0) / std::max((last - first) * 1.4, fewestMinutes);
    centreOn((first + last + 2) / 2.0);
}

void Timeline::wheelEvent(QWheelEvent* event) {
    const QPointF turned = QPointF(event->angleDelta()) / 2;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAt(std::max(event->position().x(), gutter), std::pow(1.003, turned.y()));
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || scrollSize() >= 1) {
        drag({turned.x() + turned.y(), 0});
    } else {
        drag(turned);
    }
}

bool Timeline::point(QPointF position, bool isPress) {
    const bool isOnPlayhead = std::abs(position.x() - xOf(snapshot()->minute())) <= 2;
    if (isPress && (position.x() < gutter || (position.y() > headHeight() && !isOnPlayhead))) {
        return false;
    }
    const Minute minute = std::max(to_minutes(minuteAt(std::clamp(position.x(), gutter, width())) - 0.5), 0);
    if (minute != (pointedMinute_ < 0 ? snapshot()->minute() : pointedMinute_)) {
        pointedMinute_ = minute;
        playback()->goToMinute(minute);
    }
    return true;
}

void Timeline::selectNeighbour(int direction) {
    if (snapshot() == nullptr) {
        return;
    }
    const int selected = playback()->selectedPage();
    for (int page = selected == 0 ? 1 : selected + direction;
         page >= 1 && std::cmp_less_equal(page, playback()->seenPages()); page += direction) {
        if (admits(static_cast<Page>(page))) {
            playback()->select(page);
            return;
        }
    }
}
