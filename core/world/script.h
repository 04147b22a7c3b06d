#pragma once

#include "core/syntax/span.h"
#include "core/world/operations.h"
#include "core/world/pointer.h"
#include "core/world/value.h"

namespace dramaturg {

/// The phase of `until` is its node's index.
enum class GiftPart : std::uint8_t { to, source, value, minutes, until, turn, from_day };

struct Node {
    Op op = Op::constant;
    Type type;
    std::uint32_t index = 0;
    Span span;
    /// Also of a list whose items are all constants.
    Value constant;
    std::vector<Node> operands;
    /// For a member that can only be one trait, and is read straight from its column.
    TraitId trait = {};
    /// Its first step in `World::bytecode`, or 0. Whoever alters a copy of the node must clear it.
    std::uint32_t bytecode = 0;
};

/// One bit for each place in a verb's cast.
using CastMask = std::uint64_t;
inline constexpr std::size_t max_sockets = 60;

/// The places of an `Edition` may go past the last bit, and then have none.
constexpr CastMask cast_bit(std::size_t place) { return place < 64 ? CastMask{1} << place : 0; }

/// A script's text, and where the world file holds it.
struct Source {
    std::string text;
    Pointer pointer;
    /// If the file holds it as an array of lines: where each starts in `text`.
    std::vector<std::uint32_t> line_starts;

    /// The pointer of the JSON string that holds the start of `span`, and the span within that string.
    [[nodiscard]] std::pair<Pointer, Span> locate(Span span) const;
};

struct Script {
    Source source;
    Node root;
    /// The verb that it belongs to, if any.
    VerbId verb;
    std::uint64_t luck_key = 0;
    /// Folded with the number of a set of alternatives, it is the key of their deck.
    std::uint64_t deck_key = 0;
    std::uint32_t slots = 0;
    /// Where to enter the root's bytecode again when only `candidate` has changed.
    std::uint32_t for_next_candidate = 0;
    int height = 0;
    CastMask sockets_read = 0;
    bool reads_here = false;
    bool draws = false;
    bool sifts = false;
    bool asks_game = false;
    /// Whether it reads only its sockets, constants and fixed facts.
    bool unchanging = true;
    /// Whether it cannot fail, draw luck or ask a game, once the sockets that it reads are filled. Then it makes no
    /// difference whether it is run.
    bool is_sure = false;
    /// The same, but that it draws just once, whatever it reads.
    bool jitters = false;

    /// Whether running it again could give another answer, or ask a game again.
    [[nodiscard]] bool runs_once() const { return draws || asks_game; }
};

} // namespace dramaturg
