#include "core/editing/story_preview.h"

#include "core/narration/narrator.h"
#include "core/prose/prose.h"
#include "core/prose/reading.h"
#include "core/prose/words.h"
#include "core/reasons/verdicts.h"

#include <fmt/core.h>

namespace dramaturg {

namespace {

/// Why the first few plans that are due have still not been performed.
std::string still_waiting(const Story& story) {
    constexpr int most = 3;
    const StoryView view = story.view();
    std::string text;
    int count = 0;
    for (const ThingId actor : view.world.all(Sort::actor).ids()) {
        const bool is_gone = !view.state.facts.is(field::active, actor);
        for (const SharedPlan& plan : view.state.plans.of(actor) | std::views::take(is_gone ? 0 : most)) {
            if (const std::string reason = count < most && plan->due < view.state.now ? explain_wait(view, *plan) : "";
                !reason.empty()) {
                text += fmt::format("\n{} still waits to {}: {}.", view.world.things[actor].name,
                                    plan_label(view.world, plan->verb, plan->cast), reason);
                ++count;
            }
        }
    }
    return text;
}

} // namespace

std::optional<StoryPreview> preview_story(std::shared_ptr<const World> world, std::uint64_t seed, Limits limits,
                                          Direction direction, const std::function<bool()>& cancelled) {
    limits.events = std::min(limits.events, StoryPreview::most_events);
    Story story(std::move(world), seed, limits, std::move(direction));
    story.cancel_when(cancelled);
    while (!story.is_over() && story.minutes() < StoryPreview::most_minutes && !cancelled()) {
        story.play_minute();
    }
    if (cancelled()) {
        return std::nullopt;
    }
    const Historybook& history = story.history();
    StoryPreview preview;
    for (const Passage& passage :
         read_story(story.world(), history, {}, 0, history.mark()) | std::views::take(2 * StoryPreview::most_events)) {
        const Pointer verb = passage.at > 0 ? story.world().verbs[history[passage.at].verb].pointer : "";
        if (passage.kind == Passage::Kind::line) {
            const Line& line = history.lines()[passage.what];
            preview.rows.push_back({line.minute, line.text, line.of_event ? verb : ""});
        } else {
            preview.rows.push_back(
                {history[passage.at].minute, event_with_outcome({story.world(), history}, passage.at), verb});
        }
    }
    const auto told = narration::Narrator(story.world(), {}).go_on(history, history.mark(), false);
    for (const narration::ToldPassage& passage : told | std::views::take(2 * StoryPreview::most_events)) {
        const Pointer verb =
            passage.pages.empty() ? Pointer() : story.world().verbs[history[passage.pages[0]].verb].pointer;
        preview.passages.push_back({.text = passage.text, .verb = verb, .paragraph = passage.paragraph});
    }
    if (const std::optional<Stop>& stop = story.stop()) {
        preview.closing =
            stop->limit == "events" ? fmt::format("These are the first {} events.", limits.events) : stop->message;
    } else if (story.question()) {
        preview.closing = "Here the player is asked what to do.";
    } else if (story.is_over()) {
        preview.closing = story.world().stock.ending(story.state().ending_shown);
    } else if (!preview.rows.empty()) {
        preview.closing = fmt::format("These are the first {} minutes.", story.minutes());
    }
    std::ranges::copy(std::views::values(story.state().failures), std::back_inserter(preview.failures));
    preview.closing += story.is_over() ? "" : still_waiting(story);
    return preview;
}

std::vector<StoryPreview::Row> mark_changes(const std::vector<StoryPreview::Row>& before,
                                            const std::vector<StoryPreview::Row>& after) {
    using Row = StoryPreview::Row;
    // How many rows the two have in common from each pair of places on.
    std::vector common(before.size() + 1, std::vector<int>(after.size() + 1));
    for (std::size_t old = before.size(); old-- > 0;) {
        for (std::size_t now = after.size(); now-- > 0;) {
            common[old][now] = before[old] == after[now] ? common[old + 1][now + 1] + 1
                                                         : std::max(common[old + 1][now], common[old][now + 1]);
        }
    }
    std::vector<Row> rows;
    for (std::size_t old = 0, now = 0; old < before.size() || now < after.size();) {
        if (old < before.size() &&
            (now == after.size() || (before[old] != after[now] && common[old + 1][now] >= common[old][now + 1]))) {
            rows.push_back({before[old].minute, before[old].text, "", Row::Change::gone,
                            rows.empty() ? 1 : rows.back().paragraph});
            ++old;
        } else if (rows.push_back(after[now++]); old < before.size() && before[old] == rows.back()) {
            ++old;
        } else {
            rows.back().change = Row::Change::added;
        }
    }
    return rows;
}

} // namespace dramaturg
