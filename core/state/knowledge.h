#pragma once

#include "core/state/hearing_index.h"
#include "core/state/historybook.h"
#include "core/state/word_index.h"
#include "core/world/world.h"

#include <forward_list>

namespace dramaturg {

/// Indexes over one Historybook: who knows what, and the events of each verb. All can be rebuilt from the book.
///
/// A copy shares most of them. Copying and `memories` rearrange what they read, so one thread at a time may use it.
class Knowledge {
public:
    explicit Knowledge(const World& world)
        : world_(&world), shelves_(world.all(Sort::actor).last), by_verb_(world.verbs.size()),
          is_shelved_(world.verbs.size()) {}

    /// Takes in whatever has been added to the book since the last call.
    void catch_up(const Historybook& book);
    /// Lets go of all that comes after `mark`. Call it before the book is cut.
    void rewind(const Historybook& book, const Historybook::Mark& mark);
    /// How much of the book it has taken in.
    [[nodiscard]] Page pages() const { return pages_; }
    [[nodiscard]] std::uint32_t hearings() const { return hearings_; }

    /// The event through which an actor came to know of another: itself if they witnessed it, and 0 if it came through
    /// none. Nothing if they do not know of it.
    [[nodiscard]] std::optional<Page> source(const Historybook& book, ThingId actor, Page page) const;
    [[nodiscard]] bool knows(const Historybook& book, ThingId actor, Page page) const {
        return source(book, actor, page).has_value();
    }
    /// How much an event is on an actor's mind: its verb's importance for learning of it and for each retelling since,
    /// each faded by its age. It is 0 if they do not know of it.
    [[nodiscard]] double salience(const Historybook& book, ThingId actor, Page page, Minute now) const;
    /// Lies are in neither of these. The second is kept only for a world that has any.
    [[nodiscard]] const PageList& events(VerbId verb) const { return by_verb_[verb.index]; }
    [[nodiscard]] const PageList& events() const { return happened_; }
    /// What an actor knows of one verb, or of all if it is empty, in page order. Valid until the book changes.
    [[nodiscard]] const PageList& memories(const Historybook& book, ThingId actor, VerbId verb) const;
    /// The events and lies of one verb, or of all, that have a plain word in a socket. Valid until the book changes.
    [[nodiscard]] const PageList& with_word(const Historybook& book, VerbId verb, MemberId socket,
                                            const Value& word) const {
        return by_word_.find(*world_, book, pages_, verb, socket, word);
    }

    [[nodiscard]] std::size_t bytes() const;

private:
    /// The answer to one `memories` question. It is kept up only once the question has been asked, so a crowd whose
    /// memories no script reads costs nothing.
    struct Shelf {
        VerbId verb;
        PageList pages;
    };

    void shelve(ThingId actor, VerbId verb, Page page);
    void take_in(const Hearing& hearing, VerbId verb);
    /// The number, from 1, of the same actor's hearing of the same event before this one; 0 if there is none.
    [[nodiscard]] std::uint32_t before(std::uint32_t hearing) const {
        return world_->keeps_salience ? earlier_[hearing - 1] : 0;
    }

    const World* world_;

    mutable std::vector<std::forward_list<Shelf>> shelves_;
    std::vector<PageList> by_verb_;
    /// By verb: whether any shelf takes its events.
    mutable std::vector<bool> is_shelved_;
    PageList happened_;
    mutable WordIndex by_word_;
    HearingIndex heard_;
    /// What `before` gives. It is kept only where salience is, since nobody can otherwise hear of an event twice.
    ChunkedLog<std::uint32_t> earlier_;
    Page pages_ = 0;
    std::uint32_t hearings_ = 0;
    mutable std::size_t shelved_ = 0;
};

/// The share of a memory's salience that is left after some minutes. Every platform gives the same.
double share_remembered(const World& world, std::int64_t minutes);

} // namespace dramaturg
