#include "core/play/comparison.h"

#include "core/prose/prose.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

std::string retold(const Story& story, Page page) { return event_with_outcome({story.world(), story.history()}, page); }

bool is_same_event(const Story& left, const Story& right, Page page) {
    if (page > left.history().size() || page > right.history().size()) {
        return false;
    }
    const Event& a = left.history()[page];
    const Event& b = right.history()[page];
    const std::size_t sockets = left.world().verbs[a.verb].sockets.size();
    return a.minute == b.minute && a.verb == b.verb &&
           left.history().words(page, sockets) == right.history().words(page, sockets) &&
           retold(left, page) == retold(right, page);
}

std::string closing_of(const Story& story) {
    if (story.question()) {
        return fmt::format("It waits for the player in minute {}.", story.question()->minute);
    }
    if (story.stop()) {
        return "A limit stopped it.";
    }
    const std::string& ending = story.state().ending_name;
    return story.is_over() ? fmt::format("The end{}{}.", ending.empty() ? "" : ": ", ending)
                           : fmt::format("It goes on after minute {}.", story.minutes() - 1);
}

/// Takes one minute's events from a story.
std::vector<Comparison::Side> take_minute(const Story& story, Minute minute, Page& next, Page last) {
    std::vector<Comparison::Side> sides;
    for (; next <= last && story.history()[next].minute == minute; ++next) {
        sides.push_back({next, retold(story, next)});
    }
    return sides;
}

/// What both have shares a row. Between such rows, what differs is paired off.
void add_minute(std::vector<Comparison::Row>& rows, Minute minute, std::span<const Comparison::Side> left,
                std::span<const Comparison::Side> right) {
    const auto holds = [](auto sides, const Comparison::Side& side) {
        return std::ranges::count(sides, side.text, &Comparison::Side::text) > 0;
    };
    while (!left.empty() || !right.empty()) {
        const bool is_same = !left.empty() && !right.empty() && left[0].text == right[0].text;
        const bool left_waits = left.empty() || (!is_same && holds(right, left[0]));
        const bool right_waits = !left_waits && (right.empty() || (!is_same && holds(left, right[0])));
        rows.push_back(
            {minute, {left_waits ? Comparison::Side() : left[0], right_waits ? Comparison::Side() : right[0]}});
        left = left.subspan(left_waits ? 0 : 1);
        right = right.subspan(right_waits ? 0 : 1);
    }
}

} // namespace

std::optional<Comparison> compare_stories(Story left, Story right, Minute minutes,
                                          const std::function<bool()>& cancelled) {
    for (Story* story : {&left, &right}) {
        story->cancel_when(cancelled);
        while (!story->is_over() && story->minutes() < minutes) {
            story->play_minute();
            if (cancelled && cancelled()) {
                return std::nullopt;
            }
        }
    }
    Comparison comparison{0, {}, {closing_of(left), closing_of(right)}};
    Page page = 1;
    while (is_same_event(left, right, page)) {
        ++page;
    }
    if (page > std::max(left.history().size(), right.history().size())) {
        return comparison;
    }
    comparison.parting = page;
    const Page first = std::max(page, 2U) - 1;
    std::array next{first, first};
    const std::array last{std::min(left.history().size(), first + Comparison::most_pages),
                          std::min(right.history().size(), first + Comparison::most_pages)};
    while (next[0] <= last[0] || next[1] <= last[1]) {
        const Minute minute = std::min(next[0] <= last[0] ? left.history()[next[0]].minute : never,
                                       next[1] <= last[1] ? right.history()[next[1]].minute : never);
        add_minute(comparison.rows, minute, take_minute(left, minute, next[0], last[0]),
                   take_minute(right, minute, next[1], last[1]));
    }
    if (last[0] < left.history().size() || last[1] < right.history().size()) {
        comparison.closings.fill(fmt::format("Only {} events are set out.", Comparison::most_pages));
    }
    return comparison;
}

} // namespace dramaturg
