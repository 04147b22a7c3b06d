#pragma once

#include "core/state/footprint.h"
#include "core/state/recall.h"
#include "core/state/word_index.h"

#include <forward_list>

namespace dramaturg {

/// Which events a list takes: those of a verb, those whose verbs have one of the `Verb::asked_tags`, or all.
struct Topic {
    VerbId verb = {};
    std::uint64_t tag = 0;

    [[nodiscard]] bool takes(const World& world, VerbId other) const {
        return verb ? verb == other : tag == 0 || (world.verbs[other].asked_tags & tag) != 0;
    }
    friend bool operator==(const Topic&, const Topic&) = default;
};

/// Indexes over one Historybook: who knows what, and the events of each verb. All can be rebuilt from the book.
///
/// A copy shares most of them. Copying and `memories` rearrange what they read, so one thread at a time may use it.
class Knowledge {
public:
    /// The answer to one question about a topic. It is kept up only once the question has been asked, so a crowd whose
    /// memories no script reads costs nothing.
    struct Shelf {
        Topic topic;
        PageList pages;
        /// The topic's verbs, as a `Footprint` has them.
        std::uint64_t verbs = 0;
        mutable WordIndex by_word = {};
    };

    explicit Knowledge(const World& world)
        : world_(&world), shelves_(world.all(Sort::actor).last + 1), by_verb_(world.verbs.size()),
          is_shelved_(world.verbs.size()), recall_(world) {}

    /// Takes in whatever has been added to the book since the last call.
    void catch_up(const Historybook& book) {
        while (pages_ < book.size()) {
            take_in_page(book);
        }
        if (hearings_ < book.hearings().size()) {
            take_in_hearings(book);
        }
    }
    /// Lets go of all that comes after `mark`. Call it before the book is cut.
    void rewind(const Historybook& book, const Historybook::Mark& mark);
    /// How much of the book it has taken in.
    [[nodiscard]] Page pages() const { return pages_; }
    [[nodiscard]] std::uint32_t hearings() const { return hearings_; }
    [[nodiscard]] std::uint32_t clock() const { return pages_ + hearings_; }
    [[nodiscard]] bool has_touched(const Footprint& footprint, std::uint32_t since) const {
        return stamps_.has_any_after(footprint.verbs, since);
    }

    /// As `Recall` has these two.
    [[nodiscard]] std::optional<Page> source(const Historybook& book, ThingId actor, Page page) const {
        return recall_.source(book, actor, page);
    }
    [[nodiscard]] double salience(const Historybook& book, ThingId actor, Page page, Minute now) const {
        return recall_.salience(book, actor, page, now);
    }
    [[nodiscard]] bool knows(const Historybook& book, ThingId actor, Page page) const {
        return source(book, actor, page).has_value();
    }
    /// Lies are in neither of these. The second is kept only for a world that has any.
    [[nodiscard]] const PageList& events(VerbId verb) const { return by_verb_[verb.index]; }
    [[nodiscard]] const PageList& events() const { return happened_; }
    /// What an actor knows of a topic or, without one, what has happened, in page order. Valid until the book changes.
    [[nodiscard]] const Shelf& shelf(const Historybook& book, ThingId actor, Topic topic) const {
        for (const Shelf& shelf : shelves_of(actor)) {
            if (shelf.topic == topic) {
                return shelf;
            }
        }
        return put_up_shelf(book, actor, topic);
    }
    /// Of one verb, or of all if it is empty.
    [[nodiscard]] const PageList& memories(const Historybook& book, ThingId actor, VerbId verb) const {
        return shelf(book, actor, {verb}).pages;
    }
    /// The events and lies of one verb, or of all, that have one or two such words. Valid until the book changes.
    [[nodiscard]] const PageList& with_words(const Historybook& book, VerbId verb,
                                             std::span<const SocketWord> words) const {
        return by_word_.find(*world_, book, pages_, verb, words);
    }
    /// Those on one of an actor's shelves that have up to two such words, in a world where nobody forgets.
    [[nodiscard]] const WordIndex::Entry& known_with_words(const Historybook& book, ThingId actor, Topic topic,
                                                           std::span<const SocketWord> words) const;

    [[nodiscard]] std::size_t bytes() const;

private:
    [[nodiscard]] std::forward_list<Shelf>& shelves_of(ThingId actor) const {
        return actor ? shelves_[actor.index] : shelves_.back();
    }
    const Shelf& put_up_shelf(const Historybook& book, ThingId actor, Topic topic) const;
    void shelve(ThingId actor, VerbId verb, Page page);
    void take_in_page(const Historybook& book);
    void shelve_newest(const Historybook& book, const Event& event);
    void take_in_hearings(const Historybook& book);
    void take_in(const Historybook& book, const Hearing& hearing, VerbId verb);
    void stamp(VerbId verb) {
        const std::uint32_t now = clock();
        stamps_.stamp(Footprint::bit_of(verb), now);
        stamps_.stamp(Footprint::bit_of(VerbId()), now);
    }

    const World* world_;

    /// Each actor's, and last those of what has happened.
    mutable std::vector<std::forward_list<Shelf>> shelves_;
    std::vector<PageList> by_verb_;
    /// By verb: whether any shelf takes its events.
    mutable std::vector<std::uint8_t> is_shelved_;
    PageList happened_;
    mutable WordIndex by_word_;
    Recall recall_;
    Stamps<std::uint32_t> stamps_;
    Page pages_ = 0;
    std::uint32_t hearings_ = 0;
    mutable std::size_t shelved_ = 0;
};

} // namespace dramaturg
