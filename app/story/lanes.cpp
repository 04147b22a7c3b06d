#include "app/story/lanes.h"

using namespace dramaturg;

namespace {

constexpr std::uint8_t mostShifts = 3;
constexpr std::size_t mostEventRows = 8;

} // namespace

Lanes::Lanes(const World& world, bool byStage) : byStage_(byStage) {
    for (const ThingId thing : world.all(byStage ? Sort::stage : Sort::actor).ids()) {
        lanes_.push_back({thing, {}, {}});
    }
}

ThingId Lanes::thingOf(const Historybook& history, Page page) const {
    if (byStage_) {
        return history[page].stage;
    }
    return history[page].is_claim() ? history.claimant(page) : history[page].subject;
}

void Lanes::extend(const World& world, const Historybook& history, Page last) {
    while (pages_ < last) {
        const Event& event = history[++pages_];
        Lane& lane = lanes_[thingOf(history, pages_).index - lanes_[0].thing.index];
        const Minute minutes = to_minutes(length(world, event));
        lane.longest = std::max(lane.longest, minutes);
        std::uint8_t slot = 0;
        if (byStage_) {
            auto row = std::ranges::find_if(lane.rows, [&](Minute free) { return free <= event.minute; });
            if (row == lane.rows.end()) {
                row = lane.rows.size() < mostEventRows ? lane.rows.insert(row, 0) : std::ranges::min_element(lane.rows);
            }
            *row = event.minute + (event.minute == before_story ? 0 : minutes);
            slot = static_cast<std::uint8_t>(row - lane.rows.begin());
        } else if (!lane.entries.empty() && history[lane.entries.back().page].minute == event.minute) {
            slot = std::min<std::uint8_t>(lane.entries.back().slot + 1, mostShifts);
        }
        lane.entries.push_back({pages_, slot});
    }
}

void Lanes::visit(const Lane& lane, const Historybook& history, double from, double to, double grain,
                  const std::function<void(const Entry&)>& visitor) {
    const auto minuteOf = [&](const Entry& entry) { return static_cast<double>(history[entry.page].minute); };
    auto next = std::ranges::lower_bound(lane.entries, from - lane.longest, {}, minuteOf);
    // The one before may be a departure whose way reaches into view.
    next -= next == lane.entries.begin() ? 0 : 1;
    const std::size_t mostInGrain = grain > 1 ? std::max<std::size_t>(lane.rows.size(), 1) : mostEventRows;
    while (next != lane.entries.end() && minuteOf(*next) <= to) {
        const double grainEnd = minuteOf(*next) + std::max(grain, 1.0);
        for (std::size_t count = 0; count < mostInGrain && next != lane.entries.end() && minuteOf(*next) < grainEnd;
             ++count) {
            visitor(*next++);
        }
        next = std::ranges::lower_bound(next, lane.entries.end(), grainEnd, {}, minuteOf);
    }
}
