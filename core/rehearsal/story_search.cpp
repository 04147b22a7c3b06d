#include "core/rehearsal/story_search.h"

#include "core/explain/tracker.h"
#include "core/play/story_sifter.h"
#include "core/prose/prose.h"
#include "core/prose/words.h"

#include <fmt/core.h>

#include <mutex>

namespace dramaturg {
namespace {

struct Contender {
    /// Higher is better, the first above all.
    std::array<double, 3> merit = {};
    Sighting sighting;

    friend bool operator<(const Contender& a, const Contender& b) {
        return std::tie(b.merit, a.sighting.seed) < std::tie(a.merit, b.sighting.seed);
    }
};

/// Each of these sets `is_cut_short` if a limit kept it from seeing the whole story.
std::optional<Contender> judge_by_pattern(Story story, Minute minutes, PatternId pattern, bool& is_cut_short,
                                          const std::function<bool()>& cancelled) {
    const SiftLimits limits{.scripts = story.limits()};
    StorySifter sifter(std::move(story), limits, pattern);
    sifter.advance(minutes, std::numeric_limits<Page>::max(), cancelled);
    const std::vector<Sifting> siftings = sifter.sifter().results();
    const Sifting& sifting = *std::ranges::find(siftings, pattern, &Sifting::pattern);
    const std::vector<Match>& matches = sifting.matches;
    is_cut_short = sifter.story().stop() || !sifting.stop.empty();
    if (matches.empty()) {
        return std::nullopt;
    }
    const auto events =
        std::ranges::max(matches, {}, [](const Match& match) { return match.events().size(); }).events();
    const Historybook& history = sifter.story().history();
    const Page page = events.back().first;
    const std::string start = events.size() == 1 ? ""
                                                 : event_text(sifter.story().world(), history, events[0].first) +
                                                       (events.size() > 2 ? " … " : " ");
    return Contender{{static_cast<double>(events.size()), static_cast<double>(matches.size()),
                      -static_cast<double>(history[page].minute)},
                     {sifter.story().seed(), std::max(history[page].minute, 0), page,
                      fmt::format("{} {} {}{}", matches.size(), matches.size() == 1 ? "match:" : "matches, such as:",
                                  start, event_text(sifter.story().world(), history, page))}};
}

std::optional<Contender> judge_by_expression(Story story, Minute minutes, const Snippets& expression,
                                             bool& is_cut_short, const std::function<bool()>& cancelled) {
    Tracker tracker(std::move(story), expression);
    tracker.advance(minutes, cancelled);
    is_cut_short = tracker.story().stop().has_value();
    const auto worth = [](const Track::Point& point) {
        const double truth = point.value.flag() ? 1 : -std::numeric_limits<double>::infinity();
        return point.value.is(Value::Kind::number) ? point.value.number() : truth;
    };
    const Track::Point& best = *std::ranges::max_element(tracker.tracks()[0].points, {}, worth);
    if (std::isinf(worth(best))) {
        return std::nullopt;
    }
    const World& world = tracker.story().world();
    const std::string event = best.page != 0 && best.page <= tracker.story().history().size()
                                  ? event_text(world, tracker.story().history(), best.page)
                                  : "";
    const std::string reached = best.value.flag() ? "" : fmt::format("It reaches {}. ", brief(world, best.value));
    return Contender{{worth(best), -static_cast<double>(best.minute), 0},
                     {tracker.story().seed(), best.minute, event.empty() ? 0 : best.page, reached + event}};
}

} // namespace

tl::expected<StoriesFound, std::string> find_stories(const Rehearsal& rehearsal, const Wish& wish,
                                                     const RehearsalProgress& progress) {
    Snippets expression;
    if (!wish.pattern) {
        expression = compile_snippets(rehearsal.world, std::array{wish.expression}, Snippets::Kind::value);
        const auto& [script, error] = expression.entries[0];
        if (!script) {
            return tl::unexpected(error);
        }
        if (const Type type = expression.world->scripts[script].root.type;
            !may_be(type, {Sort::flag}) && !may_be(type, {Sort::number})) {
            return tl::unexpected(
                fmt::format("This is {}, where a condition or a number is needed.", rehearsal.world->describe(type)));
        }
    }
    StoriesFound found;
    std::set<Contender> best;
    std::mutex mutex;
    for_each_seed(
        rehearsal, progress, [&](unsigned /*thread*/, std::uint64_t seed, const std::function<bool()>& cancelled) {
            bool is_cut_short = false;
            std::optional<Contender> contender =
                wish.pattern
                    ? judge_by_pattern(rehearsal.story(seed), rehearsal.minutes, wish.pattern, is_cut_short, cancelled)
                    : judge_by_expression(rehearsal.story(seed), rehearsal.minutes, expression, is_cut_short,
                                          cancelled);
            if (cancelled()) {
                return;
            }
            const std::scoped_lock lock(mutex);
            ++found.searched;
            found.cut_short += is_cut_short ? 1 : 0;
            if (contender) {
                ++found.fitting;
                best.insert(std::move(*contender));
            }
            if (best.size() > wish.most_listed) {
                best.erase(std::prev(best.end()));
            }
        });
    std::ranges::transform(best, std::back_inserter(found.best), &Contender::sighting);
    return found;
}

} // namespace dramaturg
