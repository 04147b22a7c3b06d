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
    /// Up to the page `last`, of one verb or, if that is empty, of all.
    const PageList& find(const World& world, const Historybook& book, Page last, VerbId verb,
                         std::span<const SocketWord> words);
    void erase_after(Page last);
    [[nodiscard]] std::size_t bytes() const { return entered_ * sizeof(Page); }

private:
    struct OfSockets {
        Page last = 0;
        std::map<std::pair<std::uint64_t, std::uint64_t>, PageList> by_words;
    };

    std::map<std::tuple<VerbId, MemberId, MemberId>, OfSockets> sockets_;
    std::size_t entered_ = 0;
};

} // namespace dramaturg
