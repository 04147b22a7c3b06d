#pragma once

#include "core/state/historybook.h"
#include "core/state/page_list.h"
#include "core/world/world.h"

#include <map>

namespace dramaturg {

/// The pages that have some word in some socket, lies among them. It takes in only what it is asked about.
class WordIndex {
public:
    /// Up to the page `last`, of one verb or, if that is empty, of all. `word` must be plain.
    const PageList& find(const World& world, const Historybook& book, Page last, VerbId verb, MemberId socket,
                         const Value& word);
    void erase_after(Page last);
    [[nodiscard]] std::size_t bytes() const { return entered_ * sizeof(Page); }

private:
    struct OfSocket {
        Page last = 0;
        std::map<std::pair<Value::Kind, std::uint32_t>, PageList> by_word;
    };

    std::map<std::pair<VerbId, MemberId>, OfSocket> sockets_;
    std::size_t entered_ = 0;
};

} // namespace dramaturg
