#include "core/engine/aim_watch.h"

#include "core/engine/pursuit.h"

namespace dramaturg {

AimWatch::AimWatch(const World& world, const State& state, const Aim& aim, const Limits& limits, Page since)
    : world_(world), state_(state), aim_(aim), since_(since) {
    if (aim.pattern) {
        constexpr std::uint64_t most_tries = 2'000'000;
        sifter_ = std::make_unique<Sifter>(Chronicle{world, state}, SiftLimits{.tries = most_tries, .scripts = limits},
                                           aim.pattern);
        sifter_->fix_cast(aim.cast);
    } else if (aim.pace > 0) {
        // A silence that is too long already counts from as far back as one may last.
        last_news_ = std::max(aim.from, since > 0 ? state.now - aim.pace : 0);
        seen_ = state.history.first_page_from(last_news_) - 1;
    }
}

void AimWatch::look(Minute minute) {
    if (happened_) {
        return;
    }
    if (sifter_) {
        look_for_match();
    } else if (aim_.pace > 0) {
        look_for_silence(minute);
    } else if (state_.ending && state_.ending_name == aim_.ending) {
        note(minute);
    }
}

void AimWatch::look_for_match() {
    if (std::exchange(seen_, state_.history.size()) == state_.history.size()) {
        return;
    }
    sifter_->advance(seen_);
    if (sifter_->found(aim_.pattern).empty()) {
        return;
    }
    const std::vector<Sifting> siftings = sifter_->results();
    for (const Match& match : siftings.front().matches) {
        // An optional step that comes later does not make an old match new.
        Page completed = 0;
        for (const auto& [page, step] : match.events()) {
            completed = world_.patterns[aim_.pattern].steps[step].least > 0 ? page : completed;
        }
        if (completed > since_) {
            note(std::max(state_.history[completed].minute, 0));
        }
    }
}

void AimWatch::look_for_silence(Minute minute) {
    const Historybook& history = state_.history;
    while (seen_ < history.size()) {
        if (const Event& event = history[++seen_];
            event.subject != world_.protagonist && is_news_to(world_, history, world_.protagonist, seen_)) {
            last_news_ = std::max(last_news_, event.minute);
        }
    }
    if (minute - last_news_ > aim_.pace) {
        note(minute);
    }
}

void AimWatch::note(Minute minute) {
    if (minute >= aim_.from && minute <= aim_.until) {
        happened_ = std::min(minute, happened_.value_or(never));
    }
}

} // namespace dramaturg
