#include "core/state/knowledge.h"

#include <set>

namespace dramaturg {

void Knowledge::take_in_page(const Historybook& book) {
    const Event& event = book[++pages_];
    stamp(event.verb);
    if (!event.is_claim()) {
        by_verb_[event.verb.index].insert(pages_);
        if (world_->has_claims) {
            happened_.insert(pages_);
        }
    }
    if (is_shelved_[event.verb.index] != 0) {
        shelve_newest(book, event);
    }
}

[[gnu::noinline]] void Knowledge::shelve_newest(const Historybook& book, const Event& event) {
    const auto [verb, page] = std::pair(event.verb, pages_);
    for (const ThingId witness : book.witnesses(page)) {
        shelve(witness, verb, page);
    }
    if (!event.is_claim()) {
        shelve({}, verb, page);
    }
}

/// The events heard of lie all over the book. Looked up many at a time, their waits for memory overlap.
void Knowledge::take_in_hearings(const Historybook& book) {
    const auto all = book.hearings();
    if (all.size() == hearings_ + 1) {
        take_in(book, all[hearings_], book[all[hearings_].page].verb);
        return;
    }
    for (std::array<VerbId, 32> verbs; hearings_ < all.size();) {
        const std::size_t count = std::min<std::size_t>(verbs.size(), all.size() - hearings_);
        for (std::size_t place = 0; place < count; ++place) {
            verbs.at(place) = book[all[hearings_ + place].page].verb;
        }
        for (const VerbId verb : std::span(verbs).first(count)) {
            take_in(book, all[hearings_], verb);
        }
    }
}

void Knowledge::take_in(const Historybook& book, const Hearing& hearing, VerbId verb) {
    recall_.take_in(book, hearing, ++hearings_);
    stamp(verb);
    if (hearing.is_news()) {
        shelve(hearing.actor, verb, hearing.page);
    } else if (hearing.how == Hearing::How::forgot) {
        for (Shelf& shelf : shelves_of(hearing.actor)) {
            shelved_ -= shelf.topic.takes(*world_, verb) && shelf.pages.erase(hearing.page) ? 1 : 0;
        }
    }
}

[[gnu::always_inline]] inline void Knowledge::shelve(ThingId actor, VerbId verb, Page page) {
    for (Shelf& shelf : shelves_of(actor)) {
        if (shelf.topic.takes(*world_, verb)) {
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
    by_word_.erase_after(mark.pages, 0);
    pages_ = std::min(pages_, mark.pages);

    std::vector<std::vector<Page>> unheard(shelves_.size());
    std::set<std::pair<ThingId, Page>> forgotten;
    for (const auto all = book.hearings(); hearings_ > mark.hearings; --hearings_) {
        const Hearing& hearing = all[hearings_ - 1];
        recall_.take_back(book, hearing, hearings_);
        if (hearing.is_news()) {
            unheard[hearing.actor.index].push_back(hearing.page);
        } else if (hearing.how == Hearing::How::forgot && hearing.page <= pages_) {
            forgotten.emplace(hearing.actor, hearing.page);
        }
    }
    stamps_.stamp_all(clock());
    shelved_ = 0;
    for (std::size_t actor = 0; actor < shelves_.size(); ++actor) {
        std::ranges::sort(unheard[actor]);
        for (Shelf& shelf : shelves_[actor]) {
            shelf.pages.erase_after(mark.pages);
            shelf.pages.erase(unheard[actor]);
            shelf.by_word.erase_after(unheard[actor].empty() ? mark.pages : 0, mark.hearings);
            shelved_ += shelf.pages.size();
        }
    }
    for (const auto& [actor, page] : forgotten) {
        if (knows(book, actor, page)) {
            shelve(actor, book[page].verb, page);
        }
    }
}

const Knowledge::Shelf& Knowledge::put_up_shelf(const Historybook& book, ThingId actor, Topic topic) const {
    std::vector<Page> pages;
    const auto belongs = [&](Page page) { return actor ? knows(book, actor, page) : !book[page].is_claim(); };
    if (topic.verb && !world_->has_claims) {
        const PageList& all = by_verb_[topic.verb.index];
        for (std::size_t place = 0; place < all.size(); ++place) {
            if (belongs(all[place])) {
                pages.push_back(all[place]);
            }
        }
    } else {
        std::ranges::copy_if(std::views::iota(Page{1}, pages_ + 1), std::back_inserter(pages),
                             [&](Page page) { return topic.takes(*world_, book[page].verb) && belongs(page); });
    }
    shelved_ += pages.size();
    Footprint footprint;
    if (topic.tag != 0) {
        for (const VerbId verb : world_->verbs.ids()) {
            if (topic.takes(*world_, verb)) {
                is_shelved_[verb.index] = 1;
                footprint.add(verb);
            }
        }
    } else {
        topic.verb ? void(is_shelved_[topic.verb.index] = 1) : is_shelved_.assign(is_shelved_.size(), 1);
        footprint.add(topic.verb);
    }
    return shelves_of(actor).emplace_front(Shelf{topic, PageList(std::move(pages)), footprint.verbs});
}

const WordIndex::Entry& Knowledge::known_with_words(const Historybook& book, ThingId actor, Topic topic,
                                                    std::span<const SocketWord> words) const {
    const Shelf& own = shelf(book, actor, topic);
    WordIndex::OfSockets& index = own.by_word.of({}, words);
    const auto enter = [&](Page page) {
        own.by_word.enter(index, *world_, book, page, source(book, actor, page).value_or(0));
    };
    for (const auto all = book.hearings(); index.last != 0 && index.hearings < hearings_; ++index.hearings) {
        if (const Hearing& hearing = all[index.hearings]; hearing.actor == actor && hearing.is_news() &&
                                                          hearing.page <= index.last &&
                                                          topic.takes(*world_, book[hearing.page].verb)) {
            enter(hearing.page);
        }
    }
    const auto places = std::views::iota(std::size_t{0}, own.pages.size());
    std::for_each(
        std::ranges::partition_point(places, [&](std::size_t place) { return own.pages[place] <= index.last; }),
        places.end(), [&](std::size_t place) { enter(own.pages[place]); });
    index.last = pages_;
    index.hearings = hearings_;
    return WordIndex::entry(index, words);
}

std::size_t Knowledge::bytes() const {
    constexpr std::size_t bytes_a_hearing = 32;
    return ((shelved_ + pages_) * sizeof(Page)) + (hearings_ * bytes_a_hearing) + by_word_.bytes();
}

} // namespace dramaturg
