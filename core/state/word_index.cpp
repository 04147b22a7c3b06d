#include "core/state/word_index.h"

namespace dramaturg {

const PageList& WordIndex::find(const World& world, const Historybook& book, Page last, VerbId verb, MemberId socket,
                                const Value& word) {
    OfSocket& own = sockets_[{verb, socket}];
    while (own.last < last) {
        if (const VerbId done = book[++own.last].verb; !verb || done == verb) {
            if (const Value filling = book.word(own.last, world.verbs[done], socket); filling.is_plain()) {
                own.by_word[{filling.kind(), filling.index()}].insert(own.last);
                ++entered_;
            }
        }
    }
    return own.by_word[{word.kind(), word.index()}];
}

void WordIndex::erase_after(Page last) {
    entered_ = 0;
    for (auto& [key, own] : sockets_) {
        own.last = std::min(own.last, last);
        for (auto& [word, pages] : own.by_word) {
            pages.erase_after(last);
            entered_ += pages.size();
        }
    }
}

} // namespace dramaturg
