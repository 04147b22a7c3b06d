#include "core/state/recall.h"

#include <numbers>

namespace dramaturg {

void Recall::take_in(const Historybook& book, const Hearing& hearing, std::uint32_t number) {
    if (!world_->keeps_salience) {
        heard_.replace(hearing.actor, hearing.page, number);
        return;
    }
    if (hearing.how == Hearing::How::forgot && heard_.find(hearing.actor, hearing.page) == 0) {
        const std::optional<Seat> seat = seat_of(book, hearing.actor, hearing.page);
        if (const std::uint32_t lapsed = seat ? lapsed_.find(seat->row, hearing.page) : 0;
            seat && (lapsed & seat->bit) == 0) {
            lapsed_.replace(seat->row, hearing.page, lapsed | seat->bit);
            return;
        }
    }
    Link link{number, heard_.replace(hearing.actor, hearing.page, links_.size() + 1), number};
    if (hearing.how == Hearing::How::reminded) {
        const Link earlier = link.earlier != 0 ? links_[link.earlier - 1] : Link();
        link.origin = earlier.origin;
        link.reminders = earlier.reminders + world_->verbs[book[hearing.page].verb].importance;
    }
    links_.push_back(link);
}

void Recall::take_back(const Historybook& book, const Hearing& hearing, std::uint32_t number) {
    const auto put = [&](HearingIndex& index, ThingId row, std::uint32_t entry) {
        entry != 0 ? void(index.replace(row, hearing.page, entry)) : index.erase(row, hearing.page);
    };
    if (!world_->keeps_salience) {
        put(heard_, hearing.actor, 0);
    } else if (links_.size() > 0 && links_[links_.size() - 1].hearing == number) {
        put(heard_, hearing.actor, links_[links_.size() - 1].earlier);
        links_.truncate(links_.size() - 1);
    } else if (const std::optional<Seat> seat = seat_of(book, hearing.actor, hearing.page)) {
        put(lapsed_, seat->row, lapsed_.find(seat->row, hearing.page) & ~seat->bit);
    }
}

inline Recall::Link Recall::latest(const Historybook& book, ThingId actor, Page page) const {
    const std::uint32_t number = heard_.find(actor, page);
    if (number == 0) {
        return {};
    }
    if (world_->keeps_salience) {
        return links_[number - 1];
    }
    const bool reminds = book.hearings()[number - 1].how == Hearing::How::reminded;
    return {number, 0, reminds ? 0 : number, reminds ? world_->verbs[book[page].verb].importance : 0};
}

std::optional<Recall::Seat> Recall::seat_of(const Historybook& book, ThingId actor, Page page) {
    constexpr std::uint32_t seats_a_row = 32;
    const auto witnesses = book.witnesses(page);
    const auto found = std::ranges::lower_bound(witnesses, actor);
    if (found == witnesses.end() || *found != actor) {
        return std::nullopt;
    }
    const auto place = static_cast<std::uint32_t>(found - witnesses.begin());
    return Seat{{place / seats_a_row}, 1U << (place % seats_a_row)};
}

bool Recall::still_recalls(const Historybook& book, ThingId actor, Page page) const {
    if (lapsed_.is_empty()) {
        return book.witnessed(actor, page);
    }
    const std::optional<Seat> seat = seat_of(book, actor, page);
    return seat && (lapsed_.find(seat->row, page) & seat->bit) == 0;
}

std::optional<Page> Recall::source(const Historybook& book, ThingId actor, Page page) const {
    const bool forgets = world_->memory_half_life != 0;
    if (!forgets && book.witnessed(actor, page)) {
        return page;
    }
    if (const std::uint32_t origin = latest(book, actor, page).origin; origin != 0) {
        const Hearing& hearing = book.hearings()[origin - 1];
        return hearing.is_news() ? std::optional(hearing.telling) : std::nullopt;
    }
    return forgets && still_recalls(book, actor, page) ? std::optional(page) : std::nullopt;
}

double Recall::salience(const Historybook& book, ThingId actor, Page page, Minute now) const {
    const auto hearings = book.hearings();
    Link link = latest(book, actor, page);
    if (link.origin != 0 ? !hearings[link.origin - 1].is_news() : !still_recalls(book, actor, page)) {
        return 0;
    }
    const Event& event = book[page];
    const double importance = world_->verbs[event.verb].importance;
    if (world_->memory_half_life == 0) {
        return link.reminders + importance;
    }
    const auto left_since = [&](Minute minute) {
        return minute == before_story ? importance : importance * share_after(now - minute);
    };
    const Minute learned = link.origin != 0 ? hearings[link.origin - 1].minute : event.minute;
    double sum = 0;
    while (link.hearing != link.origin) {
        const double left = left_since(hearings[link.hearing - 1].minute);
        // The older reminders would all be lost in the rounding too.
        const bool is_lost = sum + (4 * left) == sum;
        sum += left;
        link = link.earlier != 0 && !is_lost ? links_[link.earlier - 1] : Link();
    }
    return sum + left_since(learned);
}

double Recall::share_after(std::int64_t minutes) const {
    if (minutes != 0 && minutes != last_share_.first) {
        last_share_ = {minutes, share_remembered(*world_, minutes)};
    }
    return minutes == 0 ? 1 : last_share_.second;
}

/// A power of a half by a fixed series, since `std::exp2` may round differently from one platform to the next.
double share_remembered(const World& world, std::int64_t minutes) {
    const std::int64_t half_life = world.memory_half_life;
    if (half_life == 0 || minutes == 0) {
        return 1;
    }
    const double exponent =
        -std::numbers::ln2 * static_cast<double>(minutes % half_life) / static_cast<double>(half_life);
    double series = 1;
    for (int term = 16; term > 0; --term) {
        series = 1 + (series * (exponent / term));
    }
    constexpr std::int64_t most_halvings = 2000;
    return std::ldexp(series, -static_cast<int>(std::min(minutes / half_life, most_halvings)));
}

} // namespace dramaturg
