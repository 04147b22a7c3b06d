#include "core/narration/tellings.h"

#include "core/state/viewer.h"

#include <queue>

namespace dramaturg::narration {
namespace {

bool is_worth_a_passage(const Viewer& viewer, Page page) {
    const Event& event = viewer.history()[page];
    return !is_travel(event.verb) && !event.is_claim() && !viewer.world().verbs[event.verb].audience.hidden;
}

bool can_end_story(const Node& node) {
    return node.op == Op::end_story || std::ranges::any_of(node.operands, can_end_story);
}

/// Ranks events by what some others depended on: a cause comes the sooner, the nearer and the weightier it is.
class Ranking {
public:
    explicit Ranking(const Viewer& viewer)
        : viewer_(viewer), history_(viewer.history()), is_known_(viewer.pages_ever_known()),
          is_reached_(history_.size() + 1) {}

    /// Makes an event weigh more for all that comes of it. This goes through the whole history.
    void count_effects() {
        effects_.resize(history_.size() + 1);
        for (const Page page : history_.pages()) {
            for (const Cause& cause : history_.causes(page)) {
                effects_[cause.page] += is_known_(page) && !is_travel(history_[page].verb) ? 1 : 0;
            }
        }
    }

    std::vector<Page> pages;

    /// Takes the events, and their causes for as long as those have more than `least` of their pull.
    void take_with_causes(std::span<const Page> starts, double least) {
        std::priority_queue<std::tuple<double, Page, double>> open;
        for (const Page page : starts) {
            open.emplace(std::numeric_limits<double>::infinity(), page, 1);
        }
        while (!open.empty()) {
            const auto [rank, page, pull] = open.top();
            open.pop();
            // Why somebody else did a thing is more than an actor knows, unless they saw what led to it.
            if (is_reached_[page] || (!is_known_(page) && is_worth_a_passage(viewer_, page))) {
                continue;
            }
            take(page);
            for (const Cause& cause : history_.causes(page)) {
                if (const double passed = pull * share_of(cause); passed > least) {
                    open.emplace(passed * weight_of(cause.page), cause.page, passed);
                }
            }
        }
    }

    void take_the_rest() {
        std::vector<Page> rest(history_.pages().begin(), history_.pages().end());
        std::erase_if(
            rest, [&](Page page) { return is_reached_[page] || !is_known_(page) || !history_[page].was_performed(); });
        std::ranges::stable_sort(rest, std::greater(), [&](Page page) { return weight_of(page); });
        std::ranges::for_each(rest, [&](Page page) { take(page); });
    }

    /// Of the last few events: the one that can end a story, and the last that anything led to.
    [[nodiscard]] std::vector<Page> finale() const {
        constexpr std::size_t longest_coda = 40;
        std::vector<Page> last;
        for (Page page = history_.size(); page > 0 && last.size() < longest_coda; --page) {
            if (is_known_(page) && is_worth_a_passage(viewer_, page)) {
                last.push_back(page);
            }
        }
        const World& world = viewer_.world();
        const auto closing = std::ranges::find_if(last, [&](Page page) {
            const ScriptId effects = world.verbs[history_[page].verb].effects;
            return effects && can_end_story(world.scripts[effects].root);
        });
        const auto end =
            closing != last.end() && history_[*closing].minute == history_[last[0]].minute ? closing : last.begin();
        const auto caused = std::find_if(end, last.end(), [&](Page page) { return !history_.causes(page).empty(); });
        std::vector<Page> found(end, end + (last.empty() ? 0 : 1));
        if (caused != last.end() && caused != end) {
            found.push_back(*caused);
        }
        return found;
    }

private:
    void take(Page page) {
        is_reached_[page] = true;
        if (is_worth_a_passage(viewer_, page)) {
            pages.push_back(page);
        }
    }

    /// What only made an event possible says less about it than what it answers. What is never told takes nothing.
    [[nodiscard]] double share_of(const Cause& cause) const {
        constexpr double of_answer = 0.9;
        constexpr double of_condition = 0.7;
        if (!is_worth_a_passage(viewer_, cause.page)) {
            return cause.kind == Cause::Kind::enabled && is_travel(history_[cause.page].verb) ? 0 : 1;
        }
        return cause.kind == Cause::Kind::enabled ? of_condition : of_answer;
    }

    [[nodiscard]] double weight_of(Page page) const {
        return std::max(viewer_.world().verbs[history_[page].verb].importance, 0.1) *
               (1 + (effects_.empty() ? 0 : std::sqrt(effects_[page])));
    }

    const Viewer& viewer_;
    const Historybook& history_;
    std::function<bool(Page)> is_known_;
    std::vector<bool> is_reached_;
    std::vector<std::uint32_t> effects_;
};

/// Tells as many of the first of some events as fit.
Telling tell_most_of(const World& world, const Historybook& history, Viewpoint viewpoint, std::span<const Page> ranked,
                     std::size_t most_passages, const std::function<void(Narrator&, Telling&)>& finish) {
    for (std::size_t count = std::min(ranked.size(), most_passages);;) {
        std::vector<bool> is_wanted(history.size() + 1);
        std::ranges::for_each(ranked.first(count), [&](Page page) { is_wanted[page] = true; });
        Narrator narrator(world, viewpoint, [&](Page page) { return is_wanted[page]; });
        Historybook::Mark end = history.mark();
        // An actor may hear of an event at any later time.
        if (count > 0) {
            const auto [first, last] = std::ranges::minmax(ranked.first(count));
            narrator.skip_to(history.deed_at(first));
            end.pages = viewpoint.actor ? end.pages : last;
        }
        Telling telling = narrator.go_on(history, end, false);
        finish(narrator, telling);
        if (telling.size() <= most_passages) {
            return telling;
        }
        if (count <= 1) {
            // All that can go now is the narrator's own words.
            std::erase_if(telling, [](const ToldPassage& passage) { return passage.pages.empty(); });
            telling.resize(std::min(telling.size(), most_passages));
            return telling;
        }
        count -= std::clamp<std::size_t>((telling.size() - most_passages) / 2, 1, count - 1);
    }
}

} // namespace

Telling tell_story(const Story& story, Viewpoint viewpoint) {
    Narrator narrator(story.world(), viewpoint);
    Telling telling = narrator.go_on(story.history(), story.history().mark(), false);
    telling.push_back(narrator.close(story.state(), story.stop().has_value()));
    return telling;
}

Telling tell_in_brief(const Story& story, Viewpoint viewpoint, std::size_t most_passages) {
    const Viewer viewer(story.world(), story.history(), viewpoint.actor);
    Ranking ranking(viewer);
    ranking.count_effects();
    ranking.take_with_causes(ranking.finale(), 0);
    ranking.take_the_rest();
    return tell_most_of(story.world(), story.history(), viewpoint, ranking.pages, most_passages,
                        [&](Narrator& narrator, Telling& telling) {
                            if (story.stop()) {
                                telling.push_back(narrator.close(story.state(), true));
                            }
                        });
}

Telling tell_the_unknown(const Story& story, ThingId actor, std::size_t most_passages) {
    const World& world = story.world();
    const Historybook& history = story.history();
    const Viewer author(world, history);
    Ranking ranking(author);
    ranking.count_effects();
    ranking.take_with_causes(ranking.finale(), 0);
    ranking.take_the_rest();
    const std::function<bool(Page)> is_known = Viewer(world, history, actor).pages_ever_known();
    // Backstory that led to nothing can still be a secret worth having.
    for (Page page = 1; page <= history.size() && history[page].minute == before_story; ++page) {
        if (!history.claimant(page) && is_worth_a_passage(author, page)) {
            std::erase(ranking.pages, page);
            ranking.pages.insert(ranking.pages.begin(), page);
        }
    }
    std::erase_if(ranking.pages,
                  [&](Page page) { return is_known(page) || is_pastime(world, history, history[page]); });
    return ranking.pages.empty()
               ? Telling()
               : tell_most_of(world, history, {}, ranking.pages, most_passages, [](Narrator&, Telling&) {});
}

Telling tell_events(const World& world, const Historybook& history, Viewpoint viewpoint, std::span<const Page> pages,
                    std::size_t most_passages) {
    // Three steps back along what an event answers, or one along what made it possible.
    constexpr double least_pull = 0.68;
    const Viewer viewer(world, history, viewpoint.actor);
    Ranking ranking(viewer);
    ranking.take_with_causes(pages, least_pull);
    std::vector<Page> ranked(pages.begin(), pages.end());
    std::ranges::copy_if(ranking.pages, std::back_inserter(ranked),
                         [&](Page page) { return std::ranges::count(pages, page) == 0; });
    return tell_most_of(world, history, viewpoint, ranked, most_passages, [](Narrator&, Telling&) {});
}

} // namespace dramaturg::narration
