#include "core/state/word_index.h"

#include "core/world/bytecode.h"

namespace dramaturg {

const PageList& WordIndex::find(const World& world, const Historybook& book, Page last, VerbId verb,
                                std::span<const SocketWord> words) {
    OfSockets& own = of(verb, words);
    while (own.last < last) {
        if (const VerbId done = book[++own.last].verb; !verb || done == verb) {
            enter(own, world, book, own.last);
        }
    }
    return entry(own, words).pages;
}

WordIndex::OfSockets& WordIndex::of(VerbId verb, std::span<const SocketWord> words) {
    const auto sockets =
        words.empty() ? std::pair<MemberId, MemberId>() : std::pair(words.front().socket, words.back().socket);
    return sockets_.try_emplace({verb, sockets.first, sockets.second}, OfSockets{sockets}).first->second;
}

void WordIndex::enter(OfSockets& own, const World& world, const Historybook& book, Page page, Page source) {
    const auto word_in = [&](MemberId socket) {
        return socket ? book.word(page, world.verbs[book[page].verb], socket) : Value();
    };
    const Value first = word_in(own.sockets.first);
    const Value second = word_in(own.sockets.second);
    if (first.is_plain() && second.is_plain()) {
        Entry& found = own.by_words[{Packed::of(first).bits(), Packed::of(second).bits()}];
        found.pages.insert(page);
        ++entered_;
        if (source != 0 && !found.sources.contains(source)) {
            found.sources.insert(source);
        }
    }
}

const WordIndex::Entry& WordIndex::entry(OfSockets& own, std::span<const SocketWord> words) {
    const auto key_of = [&](std::size_t place) {
        return Packed::of(words.empty() ? Value() : words[place].word).bits();
    };
    return own.by_words[{key_of(0), key_of(words.size() - 1)}];
}

void WordIndex::erase_after(Page last, std::uint32_t hearings) {
    entered_ = 0;
    for (auto& [key, own] : sockets_) {
        own.last = std::min(own.last, last);
        own.hearings = std::min(own.hearings, hearings);
        for (auto& [words, found] : own.by_words) {
            found.pages.erase_after(last);
            found.sources.erase_after(last);
            entered_ += found.pages.size();
        }
    }
}

} // namespace dramaturg
