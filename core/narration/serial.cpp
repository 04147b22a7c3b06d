#include "core/narration/serial.h"

namespace dramaturg::narration {
namespace {

bool is_within(const Historybook::Mark& mark, const Historybook::Mark& end) {
    return mark.pages <= end.pages && mark.hearings <= end.hearings && mark.lines <= end.lines;
}

} // namespace

std::size_t Serial::go_to(const Historybook& history, const Historybook::Mark& end) {
    // Going back further than this tells the story afresh.
    constexpr std::size_t most_instalments = 200;
    while (!instalments_.empty() && !is_within(instalments_.back().end, end)) {
        instalments_.pop_back();
    }
    if (instalments_.empty() || end.pages - instalments_.back().end.pages > most_events) {
        start_afresh(history, end);
    }
    std::size_t kept = instalments_.back().passages;
    passages_.resize(kept);
    if (!is_within(end, instalments_.back().end)) {
        Narrator narrator = instalments_.back().narrator;
        std::ranges::move(narrator.go_on(history, end, true), std::back_inserter(passages_));
        instalments_.push_back({std::move(narrator), end, passages_.size()});
    }
    if (instalments_.size() > most_instalments) {
        instalments_.pop_front();
    }
    if (passages_.size() > 2 * most_passages) {
        drop_oldest();
        kept = 0;
    }
    return kept;
}

void Serial::start_afresh(const Historybook& history, const Historybook::Mark& end) {
    is_abridged_ = end.pages > most_events;
    Historybook::Mark start;
    start.pages = is_abridged_ ? history.deed_at(end.pages - most_events) : 0;
    Narrator narrator(world_, viewpoint_);
    narrator.skip_to(start.pages);
    instalments_.clear();
    instalments_.push_back({std::move(narrator), start, 0});
}

void Serial::drop_oldest() {
    const std::size_t dropped = passages_.size() - most_passages;
    passages_.erase(passages_.begin(), passages_.begin() + static_cast<std::ptrdiff_t>(dropped));
    while (instalments_.front().passages < dropped) {
        instalments_.pop_front();
    }
    for (Instalment& instalment : instalments_) {
        instalment.passages -= dropped;
    }
    is_abridged_ = true;
}

} // namespace dramaturg::narration
