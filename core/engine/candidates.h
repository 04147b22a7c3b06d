#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Those of `things` that are among `actors`, `props` or `stages` now, or are groups.
Items in_story(const Engine& engine, std::span<const ThingId> things);

/// The words that a socket may take when it has no `from`.
Items all_words(Engine& engine, Type type, ThingId subject);

/// The words that could fill one socket, handed out in the order in which they are to be tried.
class Candidates {
public:
    /// Takes those of `words` that are of the type and that `admits`, if given, lets through, each once. They come by
    /// falling `prefer`, or without it in the random order that `shuffle` decides.
    Candidates(Engine& engine, Items words, Type type, const std::function<bool(ThingId)>& admits, ScriptId prefer, Scope scope,
               std::uint64_t shuffle);

    /// The next, or none when there are no more.
    Value next();

private:
    struct Ranked {
        double score = 0;
        std::uint32_t place = 0;

        friend bool operator<(Ranked a, Ranked b) { return a.score < b.score || (a.score == b.score && a.place > b.place); }
    };

    Value next_at_random();

    Items words_;
    std::uint64_t shuffle_;
    /// A heap, since casting seldom needs more than the first few.
    std::vector<Ranked> ranked_;
    /// Events without `prefer` are dealt by a shuffle that stores only the positions it has moved.
    bool deals_positions_ = false;
    std::size_t dealt_ = 0;
    std::unordered_map<std::size_t, std::size_t> moved_;
};

} // namespace dramaturg
