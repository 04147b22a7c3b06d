#include "core/book/consequences.h"

#include "core/state/viewer.h"

namespace dramaturg::book {
namespace {

constexpr std::size_t most_chains = 5;

/// For each event, the way on from it.
struct Step {
    Page next = 0;
    /// The events still to be shown on that way, itself among them; 0 if there is no way.
    std::uint32_t length = 0;
    std::uint32_t cost = 0;
};

class Tracer {
public:
    Tracer(const World& world, const Historybook& history) : world_(world), history_(history) {}

    std::vector<Chain> chains;

    /// The most direct ways. What an event answers is a nearer cause than what made it possible.
    [[nodiscard]] std::vector<Step> ways_to(Page last, std::span<const Page> grounds) const {
        constexpr std::uint32_t cost_of_condition = 3;
        std::vector<Step> steps(history_.size() + 1);
        std::ranges::for_each(grounds, [&](Page page) { steps[page] = {page < last ? last : 0, 2, 1}; });
        steps[last] = {0, 1, 0};
        for_each_cause([&](Page page, const Cause& cause) {
            const std::uint32_t cost = steps[page].cost + (cause.kind == Cause::Kind::enabled ? cost_of_condition : 1);
            if (Step& step = steps[cause.page]; steps[page].length > 0 && (step.length == 0 || cost < step.cost)) {
                step = {page, steps[page].length + (is_shown(cause.page) ? 1 : 0), cost};
            }
        });
        return steps;
    }

    /// The longest runs of answers that end in somebody else's deed.
    [[nodiscard]] std::vector<Step> ways_on() const {
        std::vector<Step> steps(history_.size() + 1);
        for_each_cause([&](Page page, const Cause& cause) {
            const bool may_end = is_shown(page) && history_[page].subject != world_.protagonist;
            const std::uint32_t after = std::max(steps[page].length, may_end ? 1U : 0U);
            const std::uint32_t length = after + (is_shown(cause.page) ? 1 : 0);
            if (after > 0 && cause.kind != Cause::Kind::enabled && length > steps[cause.page].length) {
                steps[cause.page] = {page, length, 0};
            }
        });
        return steps;
    }

    /// A chain stops at the first event that an earlier one has.
    void take(const std::vector<Step>& steps, bool reach_end) {
        std::vector<Page> starts;
        std::ranges::copy_if(history_.pages(), std::back_inserter(starts),
                             [&](Page page) { return steps[page].length > 0 && is_chosen(page); });
        std::ranges::stable_sort(starts, std::greater(), [&](Page page) { return steps[page].length; });
        for (const Page start : starts) {
            if (chains.size() == most_chains || taken_.contains(start)) {
                continue;
            }
            Chain& chain = chains.emplace_back(Chain{{}, reach_end});
            for (Page page = start; page != 0;) {
                const bool is_told = is_shown(page);
                chain.pages.insert(chain.pages.end(), is_told ? 1 : 0, page);
                page = !is_told || taken_.insert(page).second ? steps[page].next : 0;
            }
        }
    }

private:
    [[nodiscard]] bool is_shown(Page page) const {
        const Event& event = history_[page];
        const Verb& verb = world_.verbs[event.verb];
        return !is_travel(event.verb) && !verb.has_tag("travel") && !verb.audience.hidden &&
               !is_pastime(world_, history_, event);
    }

    [[nodiscard]] bool is_chosen(Page page) const {
        const Event& event = history_[page];
        return event.subject == world_.protagonist && is_shown(page) &&
               (event.origin == Origin::player || event.origin == Origin::option || event.origin == Origin::scheme);
    }

    /// From the last event back. Having been in the same place is no cause worth the name.
    template <class Visit> void for_each_cause(Visit visit) const {
        for (Page page = history_.size(); page > 0; --page) {
            for (const Cause& cause : history_.causes(page)) {
                if (cause.page < page &&
                    (cause.kind != Cause::Kind::enabled || !is_travel(history_[cause.page].verb))) {
                    visit(page, cause);
                }
            }
        }
    }

    const World& world_;
    const Historybook& history_;
    HashSet<Page> taken_;
};

} // namespace

std::vector<Chain> consequences_of_choices(const World& world, const Historybook& history, Page last,
                                           std::span<const Page> grounds) {
    Tracer tracer(world, history);
    tracer.take(tracer.ways_to(last, grounds), true);
    tracer.take(tracer.ways_on(), false);
    return std::move(tracer.chains);
}

} // namespace dramaturg::book
