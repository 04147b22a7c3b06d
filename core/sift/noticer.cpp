#include "core/sift/noticer.h"

#include "core/sift/sifter.h"

#include <fmt/core.h>

namespace dramaturg {

struct Noticer::Kept {
    Kept(Chronicle chronicle, const Limits& limits, PatternId pattern, bool steady)
        : sifter(std::move(chronicle), {.scripts = limits}, pattern), is_steady(steady) {}

    Sifter sifter;
    bool is_steady;
    Sifting found;
    /// How much of the history it has taken in.
    Page pages = 0;
    std::uint32_t hearings = 0;
};

Noticer::Noticer(const World& world, const State& state, const Limits& limits)
    : world_(world), state_(state), limits_(limits) {}

Noticer::~Noticer() = default;

void Noticer::clear() { kept_.clear(); }

void Noticer::forget_after(const Historybook::Mark& mark) {
    std::erase_if(kept_, [&](const auto& entry) {
        const Kept* kept = entry.second.get();
        return kept == nullptr || kept->pages > mark.pages || kept->hearings > mark.hearings;
    });
}

bool Noticer::is_steady(PatternId pattern) const {
    const auto holds_still = [&](const EventTest& test) {
        return !test.where || world_.scripts[test.where].unchanging;
    };
    return std::ranges::all_of(world_.patterns[pattern].exclusions, holds_still) &&
           std::ranges::all_of(world_.patterns[pattern].steps, [&](const PatternStep& step) {
               return holds_still(step) && (!step.pattern || is_steady(step.pattern));
           });
}

Noticer::Kept& Noticer::bring_up_to_date(PatternId pattern, ThingId knower) {
    std::unique_ptr<Kept>& kept = kept_[{pattern, knower}];
    const Knowledge& knowledge = state_.knowledge;
    const auto changes_the_past = [&](const Hearing& hearing) {
        return hearing.actor == knower && hearing.page <= kept->pages && hearing.how != Hearing::How::reminded;
    };
    if (!kept || !kept->is_steady ||
        std::ranges::any_of(state_.history.hearings() | std::views::drop(kept->hearings), changes_the_past)) {
        Chronicle chronicle{world_, state_};
        if (knower) {
            chronicle.admits = [this, knower](Page page) {
                return state_.knowledge.knows(state_.history, knower, page);
            };
        }
        kept = std::make_unique<Kept>(std::move(chronicle), limits_, pattern, is_steady(pattern));
    }
    kept->hearings = knowledge.hearings();
    if (std::exchange(kept->pages, knowledge.pages()) != knowledge.pages()) {
        kept->sifter.advance(kept->pages);
        kept->found = std::move(kept->sifter.results().front());
    }
    return *kept;
}

Noticing::Notice Noticer::find(PatternId pattern, ThingId knower, std::span<const Binding> bindings) {
    const Kept& kept = bring_up_to_date(pattern, knower);
    const std::vector<Match>& matches = kept.found.matches;
    Notice notice{{}, matches.size() + (kept.is_steady ? 0 : kept.pages), "", !kept.found.stop.empty()};
    if (notice.is_limit) {
        notice.trouble = fmt::format("“{}” took all the sifting that one pattern may", world_.patterns[pattern].id);
    } else if (!kept.sifter.failures().empty()) {
        notice.trouble = fmt::format("A condition of the pattern “{}” failed. {}", world_.patterns[pattern].id,
                                     kept.sifter.failures().begin()->second.message);
    }
    const auto found = std::ranges::find_if(matches, [&](const Match& match) {
        return std::ranges::all_of(
            bindings, [&](const Binding& binding) { return match.names[binding.first] == binding.second; });
    });
    if (found != matches.end()) {
        const auto events = found->events();
        std::ranges::copy(std::views::keys(events), std::back_inserter(notice.pages));
    }
    return notice;
}

} // namespace dramaturg
