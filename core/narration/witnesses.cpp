#include "core/narration/witnesses.h"

namespace dramaturg::narration {

Witnesses::Witnesses(const Viewer& viewer, std::span<const Beat> beats)
    : world_(viewer.world()), history_(viewer.history()), spyings_(world_.actors().last) {
    if (viewer.actor()) {
        return;
    }
    for (const Beat& beat : beats) {
        if (beat.kind == Beat::Kind::deed && !beat.is_silent) {
            for (const Cause& cause : history_.causes(beat.pages[0])) {
                if (cause.kind != Cause::Kind::enabled && history_[cause.page].subject != beat.subject) {
                    acted_on_.emplace(cause.page, beat.subject.index);
                }
            }
        }
    }
    for (const Spying& spying : history_.spyings()) {
        spyings_[spying.actor.index].push_back(spying);
    }
}

Things Witnesses::missed(const Beat& beat, const Beat* next, const LastNamed& last_named) const {
    constexpr std::size_t most_missed = 2;
    constexpr std::size_t crowd = 12;
    const Page page = beat.pages[0];
    const auto all = history_.witnesses(page);
    if (beat.kind != Beat::Kind::deed || beat.is_public || beat.pages.size() > 1 || all.size() > crowd) {
        return {};
    }
    const Things cast = actors_in(world_, history_, page);
    const auto is_bystander = [&](ThingId actor) { return std::ranges::count(cast, actor) == 0; };
    // A spy is soon forgotten, since they say nothing.
    constexpr std::uint32_t passages_in_mind = 8;
    Things missed;
    for (const ThingId actor : all | std::views::filter(is_bystander)) {
        const bool shows_next = next != nullptr && next->subject == actor && next->stage == beat.stage;
        const bool is_spy = is_spying(actor, page);
        const bool matters = acted_on_.contains(std::pair(page, actor.index));
        const Naming named = last_named(actor);
        const bool is_forgotten = !named.ago || named.ago > passages_in_mind * (matters ? 1 : 4);
        if (!shows_next && ((matters && !named.is_in_scene) || (is_spy && is_forgotten))) {
            missed.push_back(actor);
        }
    }
    return missed.size() <= most_missed ? missed : Things();
}

bool Witnesses::is_spying(ThingId actor, Page page) const {
    const std::vector<Spying>& own = spyings_[actor.index];
    const auto later = std::ranges::lower_bound(own, page, {}, &Spying::after);
    return later != own.begin() && std::prev(later)->begins;
}

} // namespace dramaturg::narration
