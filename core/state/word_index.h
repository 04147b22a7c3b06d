#pragma once

#include "core/state/historybook.h"
#include "core/state/page_list.h"
#include "core/world/world.h"

#include <map>

namespace dramaturg {

/// A plain word in a socket.
struct SocketWord {
    MemberId socket;
    Value word;
};

/// The pages that have some word in some socket, or two in two, lies among them. It takes in only what it is asked
/// about.
class WordIndex {
public:
    struct Entry {
        PageList pages;
        /// If they are somebody's memories: the events through which those came.
        PageList sources;
    };
    /// The index of up to two sockets, and how much of the book it has taken in.
    struct OfSockets {
        std::pair<MemberId, MemberId> sockets;
        Page last = 0;
        std::uint32_t hearings = 0;
        std::map<std::pair<std::uint64_t, std::uint64_t>, Entry> by_words = {};
    };

    /// Up to the page `last`, of one verb or, if that is empty, of all.
    const PageList& find(const World& world, const Historybook& book, Page last, VerbId verb,
                         std::span<const SocketWord> words);

    // These three are for whoever chooses the pages.
    OfSockets& of(VerbId verb, std::span<const SocketWord> words);
    void enter(OfSockets& own, const World& world, const Historybook& book, Page page, Page source = 0);
    static const Entry& entry(OfSockets& own, std::span<const SocketWord> words);

    void erase_after(Page last, std::uint32_t hearings);
    [[nodiscard]] std::size_t bytes() const { return entered_ * sizeof(Page); }

private:
    std::map<std::tuple<VerbId, MemberId, MemberId>, OfSockets> sockets_;
    std::size_t entered_ = 0;
};

} // namespace dramaturg
