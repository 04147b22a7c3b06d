#include "core/state/word_index.h"

namespace dramaturg {

const PageList& WordIndex::find(const World& world, const Historybook& book, Page last, VerbId verb,
                                std::span<const SocketWord> words) {
    const auto key_of = [](const Value& word) {
        return (std::uint64_t{word.index()} << 8U) | static_cast<std::uint8_t>(word.kind());
    };
    OfSockets& own = sockets_[{verb, words.front().socket, words.back().socket}];
    while (own.last < last) {
        if (const VerbId done = book[++own.last].verb; !verb || done == verb) {
            const Value first = book.word(own.last, world.verbs[done], words.front().socket);
            const Value second = book.word(own.last, world.verbs[done], words.back().socket);
            if (first.is_plain() && second.is_plain()) {
                own.by_words[{key_of(first), key_of(second)}].insert(own.last);
                ++entered_;
            }
        }
    }
    return own.by_words[{key_of(words.front().word), key_of(words.back().word)}];
}

void WordIndex::erase_after(Page last) {
    entered_ = 0;
    for (auto& [key, own] : sockets_) {
        own.last = std::min(own.last, last);
        for (auto& [words, pages] : own.by_words) {
            pages.erase_after(last);
            entered_ += pages.size();
        }
    }
}

} // namespace dramaturg
