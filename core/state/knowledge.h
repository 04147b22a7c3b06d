#pragma once

#include "core/state/historybook.h"
#include "core/state/page_list.h"
#include "core/world/world.h"

#include <absl/container/flat_hash_set.h>

#include <forward_list>

namespace dramaturg {

/// Indexes over one Historybook: who knows what, and the events of each verb. All can be rebuilt from the book.
class Knowledge {
public:
    explicit Knowledge(const World& world)
        : shelves_(world.all(Sort::actor).last), by_verb_(world.verbs.size()), is_shelved_(world.verbs.size()) {}

    /// Takes in whatever has been added to the book since the last call.
    void catch_up(const Historybook& book);
    /// Lets go of all that comes after `mark`. Call it before the book is cut.
    void rewind(const Historybook& book, const Historybook::Mark& mark);
    /// How much of the book it has taken in.
    [[nodiscard]] Page pages() const { return pages_; }
    [[nodiscard]] std::uint32_t hearings() const { return hearings_; }

    [[nodiscard]] bool knows(const Historybook& book, ThingId actor, Page page) const;
    [[nodiscard]] const PageList& events(VerbId verb) const { return by_verb_[verb.index]; }
    /// What an actor knows of one verb, or of all if it is empty, in page order. Valid until the book changes.
    const PageList& memories(const Historybook& book, ThingId actor, VerbId verb);

    [[nodiscard]] std::size_t bytes() const;

private:
    /// The answer to one `memories` question. It is kept up only once the question has been asked, so a crowd whose
    /// memories no script reads costs nothing.
    struct Shelf {
        VerbId verb;
        PageList pages;
    };

    static std::uint64_t key(ThingId actor, Page page) { return (std::uint64_t{actor.index} << 32U) | page; }
    void shelve(ThingId actor, VerbId verb, Page page);

    std::vector<std::forward_list<Shelf>> shelves_;
    std::vector<PageList> by_verb_;
    /// By verb: whether any shelf takes its events.
    std::vector<bool> is_shelved_;
    absl::flat_hash_set<std::uint64_t> heard_;
    Page pages_ = 0;
    std::uint32_t hearings_ = 0;
    std::size_t shelved_ = 0;
};

} // namespace dramaturg
