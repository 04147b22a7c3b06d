#include "core/state/knowledge.h"

namespace dramaturg {

void Knowledge::catch_up(const Historybook& book) {
    while (pages_ < book.size()) {
        const VerbId verb = book[++pages_].verb;
        by_verb_[verb.index].insert(pages_);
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
            const Hearing& hearing = all[hearings_ + place];
            verbs.at(place) = book[hearing.page].verb;
            heard_.prefetch(key(hearing.actor, hearing.page));
        }
        for (const VerbId verb : std::span(verbs).first(count)) {
            const Hearing& hearing = all[hearings_++];
            heard_.insert(key(hearing.actor, hearing.page));
            shelve(hearing.actor, verb, hearing.page);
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
    const auto cut = [&](PageList& list) {
        std::vector<Page>& pages = list.merged();
        pages.erase(std::ranges::upper_bound(pages, mark.pages), pages.end());
    };
    std::ranges::for_each(by_verb_, cut);
    pages_ = std::min(pages_, mark.pages);

    std::vector<std::vector<Page>> unheard(shelves_.size());
    for (const auto all = book.hearings(); hearings_ > mark.hearings;) {
        const Hearing& hearing = all[--hearings_];
        heard_.erase(key(hearing.actor, hearing.page));
        unheard[hearing.actor.index].push_back(hearing.page);
    }
    shelved_ = 0;
    for (std::size_t actor = 0; actor < shelves_.size(); ++actor) {
        std::ranges::sort(unheard[actor]);
        for (Shelf& shelf : shelves_[actor]) {
            cut(shelf.pages);
            if (!unheard[actor].empty()) {
                std::vector<Page> kept;
                kept.reserve(shelf.pages.size());
                std::ranges::set_difference(shelf.pages.merged(), unheard[actor], std::back_inserter(kept));
                shelf.pages.merged() = std::move(kept);
            }
            shelved_ += shelf.pages.size();
        }
    }
}

bool Knowledge::knows(const Historybook& book, ThingId actor, Page page) const {
    return book.witnessed(actor, page) || heard_.contains(key(actor, page));
}

const PageList& Knowledge::memories(const Historybook& book, ThingId actor, VerbId verb) {
    std::forward_list<Shelf>& shelves = shelves_[actor.index];
    if (const auto found = std::ranges::find(shelves, verb, &Shelf::verb); found != shelves.end()) {
        return found->pages;
    }
    Shelf shelf{verb, {}};
    const auto known = [&](Page page) { return knows(book, actor, page); };
    if (verb) {
        std::ranges::copy_if(by_verb_[verb.index].merged(), std::back_inserter(shelf.pages.merged()), known);
    } else {
        std::ranges::copy_if(book.pages(), std::back_inserter(shelf.pages.merged()), known);
    }
    shelved_ += shelf.pages.size();
    if (verb) {
        is_shelved_[verb.index] = true;
    } else {
        is_shelved_.assign(is_shelved_.size(), true);
    }
    return shelves.emplace_front(std::move(shelf)).pages;
}

std::size_t Knowledge::bytes() const {
    constexpr std::size_t bytes_a_hearing = 20;
    return ((shelved_ + pages_) * sizeof(Page)) + (hearings_ * bytes_a_hearing);
}

} // namespace dramaturg
