#include "core/state/knowledge.h"

#include <numbers>
#include <set>

namespace dramaturg {

void Knowledge::catch_up(const Historybook& book) {
    while (pages_ < book.size()) {
        const VerbId verb = book[++pages_].verb;
        if (!book[pages_].is_claim()) {
            by_verb_[verb.index].insert(pages_);
            if (world_->has_claims) {
                happened_.insert(pages_);
            }
        }
        if (is_shelved_[verb.index]) {
            for (const ThingId witness : book.witnesses(pages_)) {
                shelve(witness, verb, pages_);
            }
        }
    }
    // The events heard of lie all over the book. Looked up many at a time, their waits for memory overlap.
    std::array<VerbId, 32> verbs;
    for (const auto all = book.hearings(); hearings_ < all.size();) {
        const std::size_t count = std::min<std::size_t>(verbs.size(), all.size() - hearings_);
        for (std::size_t place = 0; place < count; ++place) {
            verbs.at(place) = book[all[hearings_ + place].page].verb;
        }
        for (const VerbId verb : std::span(verbs).first(count)) {
            take_in(all[hearings_], verb);
        }
    }
}

void Knowledge::take_in(const Hearing& hearing, VerbId verb) {
    const std::uint32_t earlier = heard_.replace(hearing.actor, hearing.page, ++hearings_);
    if (world_->keeps_salience) {
        earlier_.push_back(earlier);
    }
    if (hearing.is_news()) {
        shelve(hearing.actor, verb, hearing.page);
    } else if (hearing.how == Hearing::How::forgot) {
        for (Shelf& shelf : shelves_[hearing.actor.index]) {
            shelved_ -= (!shelf.verb || shelf.verb == verb) && shelf.pages.erase(hearing.page) ? 1 : 0;
        }
    }
}

void Knowledge::shelve(ThingId actor, VerbId verb, Page page) {
    for (Shelf& shelf : shelves_[actor.index]) {
        if (!shelf.verb || shelf.verb == verb) {
            shelf.pages.insert(page);
            ++shelved_;
        }
    }
}

void Knowledge::rewind(const Historybook& book, const Historybook::Mark& mark) {
    for (PageList& pages : by_verb_) {
        pages.erase_after(mark.pages);
    }
    happened_.erase_after(mark.pages);
    by_word_.erase_after(mark.pages);
    pages_ = std::min(pages_, mark.pages);

    std::vector<std::vector<Page>> unheard(shelves_.size());
    std::set<std::pair<ThingId, Page>> forgotten;
    for (const auto all = book.hearings(); hearings_ > mark.hearings; --hearings_) {
        const Hearing& hearing = all[hearings_ - 1];
        if (const std::uint32_t earlier = before(hearings_); earlier != 0) {
            heard_.replace(hearing.actor, hearing.page, earlier);
        } else {
            heard_.erase(hearing.actor, hearing.page);
        }
        if (hearing.is_news()) {
            unheard[hearing.actor.index].push_back(hearing.page);
        } else if (hearing.how == Hearing::How::forgot && hearing.page <= pages_) {
            forgotten.emplace(hearing.actor, hearing.page);
        }
    }
    earlier_.truncate(world_->keeps_salience ? hearings_ : 0);
    shelved_ = 0;
    for (std::size_t actor = 0; actor < shelves_.size(); ++actor) {
        std::ranges::sort(unheard[actor]);
        for (Shelf& shelf : shelves_[actor]) {
            shelf.pages.erase_after(mark.pages);
            shelf.pages.erase(unheard[actor]);
            shelved_ += shelf.pages.size();
        }
    }
    for (const auto& [actor, page] : forgotten) {
        if (knows(book, actor, page)) {
            shelve(actor, book[page].verb, page);
        }
    }
}

std::optional<Page> Knowledge::source(const Historybook& book, ThingId actor, Page page) const {
    const bool witnessed = book.witnessed(actor, page);
    if (witnessed && world_->memory_half_life == 0) {
        return page;
    }
    for (std::uint32_t number = heard_.find(actor, page); number != 0; number = before(number)) {
        if (const Hearing& hearing = book.hearings()[number - 1]; hearing.how != Hearing::How::reminded) {
            return hearing.is_news() ? std::optional(hearing.telling) : std::nullopt;
        }
    }
    return witnessed ? std::optional(page) : std::nullopt;
}

double Knowledge::salience(const Historybook& book, ThingId actor, Page page, Minute now) const {
    const Event& event = book[page];
    const double importance = world_->verbs[event.verb].importance;
    const auto left_since = [&](Minute minute) {
        return minute == before_story ? importance : importance * share_remembered(*world_, now - minute);
    };
    double sum = 0;
    for (std::uint32_t number = heard_.find(actor, page); number != 0; number = before(number)) {
        const Hearing& hearing = book.hearings()[number - 1];
        if (hearing.how != Hearing::How::reminded) {
            return hearing.is_news() ? sum + left_since(hearing.minute) : 0;
        }
        sum += left_since(hearing.minute);
    }
    return book.witnessed(actor, page) ? sum + left_since(event.minute) : 0;
}

const PageList& Knowledge::memories(const Historybook& book, ThingId actor, VerbId verb) const {
    std::forward_list<Shelf>& shelves = shelves_[actor.index];
    if (const auto found = std::ranges::find(shelves, verb, &Shelf::verb); found != shelves.end()) {
        return found->pages;
    }
    std::vector<Page> pages;
    const auto known = [&](Page page) { return knows(book, actor, page); };
    if (verb && !world_->has_claims) {
        const PageList& all = by_verb_[verb.index];
        for (std::size_t place = 0; place < all.size(); ++place) {
            if (known(all[place])) {
                pages.push_back(all[place]);
            }
        }
    } else {
        std::ranges::copy_if(std::views::iota(Page{1}, pages_ + 1), std::back_inserter(pages),
                             [&](Page page) { return (!verb || book[page].verb == verb) && known(page); });
    }
    shelved_ += pages.size();
    if (verb) {
        is_shelved_[verb.index] = true;
    } else {
        is_shelved_.assign(is_shelved_.size(), true);
    }
    return shelves.emplace_front(Shelf{verb, PageList(std::move(pages))}).pages;
}

std::size_t Knowledge::bytes() const {
    constexpr std::size_t bytes_a_hearing = 32;
    return ((shelved_ + pages_) * sizeof(Page)) + (hearings_ * bytes_a_hearing) + by_word_.bytes();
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
