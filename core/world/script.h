#pragma once

#include "core/syntax/span.h"
#include "core/world/type.h"
#include "core/world/value.h"

namespace dramaturg {

/// What a compiled node does. Where a node's `index` means something, the comment says what.
enum class Op : std::uint8_t {
    constant,
    local,  ///< slot
    socket, ///< place in the cast, where the subject is 0
    chosen, ///< place in the cast of an option's verb
    // Names.
    candidate,
    this_event,
    reactor,
    hearsay,
    telling,
    reader,
    group,
    backstory, ///< its page
    reached,
    now,
    day,
    phase_minute,
    phase,
    // Names and functions that give lists.
    actors,
    props,
    stages,
    history,
    here,
    involved,
    witnesses,
    list,
    memories,
    events,
    members,
    lineage,
    recent,
    inscriptions,
    statuses,
    route,
    // Facts.
    member,   ///< MemberId
    relation, ///< RelationId
    rule,     ///< RuleId
    trait,
    belief,
    confidence,
    // Operators.
    choice,
    either,
    both,
    negation,
    equal,
    unequal,
    less,
    at_most,
    greater,
    at_least,
    add,
    subtract,
    multiply,
    divide,
    modulo,
    negative,
    // Questions about a list. `index` is the variable's slot; the operands are the list, `where` and `by`.
    any,
    count,
    select,
    first,
    last,
    pick,
    sum,
    best,
    sort,
    // Other functions.
    contains,
    min,
    max,
    abs,
    floor,
    round,
    clamp,
    random,
    chance,
    bsum,
    bdiff,
    bproduct,
    squeeze,
    stretch,
    power,
    blend,
    knows,
    tagged, ///< the bit in `Verb::asked_tags`, or 0
    caused,
    triggered,
    source,
    salience,
    matches, ///< PatternId; the operands are whose memories, or `absent`, and a `fill` for each name given
    claim,   ///< VerbId
    has,
    exit,
    band,
    or_else,
    // Functions for wording.
    cap,
    join,
    agree,
    /// Stands for a `where` or `by` that was left out.
    absent,
    /// A template: its operands are shown one after another.
    prose,
    // Statements.
    block,
    set,
    increase,
    decrease,
    branch,
    loop, ///< the variable's slot
    say,
    end_story, ///< 1 for `now`
    stop,
    fail, ///< place in `World::outcomes`
    attempt,
    learn,
    inscribe,
    give, ///< WordId; the operands are in the order of `GiftPart`, and those left out are `absent`
    remove,
    detour,
    bar,       ///< `block()`
    intercept, ///< place in `World::outcomes`
    obey,
    include, ///< VerbId
    perform, ///< VerbId
    queue,   ///< VerbId
    // The parts of a `queue`.
    fill, ///< place in the cast
    after,
    within,
    from_cause,
    priority,
    urgent,
    repeat,
    unless,
};

inline constexpr std::size_t op_count = static_cast<std::size_t>(Op::unless) + 1;

constexpr bool is_assignment(Op op) { return op == Op::set || op == Op::increase || op == Op::decrease; }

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
    /// Its first step in `World::shortcuts`, or 0. Whoever alters a copy of the node must clear it.
    std::uint32_t shortcut = 0;
};

/// One bit for each place in a verb's cast.
using CastMask = std::uint64_t;
inline constexpr std::size_t max_sockets = 60;

constexpr CastMask cast_bit(std::size_t place) { return CastMask{1} << place; }

/// A script's text, and where the world file holds it.
struct Source {
    std::string text;
    std::string pointer;
    /// If the file holds it as an array of lines: where each starts in `text`.
    std::vector<std::uint32_t> line_starts;

    /// The pointer of the JSON string that holds the start of `span`, and the span within that string.
    [[nodiscard]] std::pair<std::string, Span> locate(Span span) const;
};

struct Script {
    Source source;
    Node root;
    /// The verb that it belongs to, if any.
    VerbId verb;
    std::uint64_t luck_key = 0;
    std::uint32_t slots = 0;
    /// Where to enter the root's shortcut again when only `candidate` has changed.
    std::uint32_t for_next_candidate = 0;
    int height = 0;
    CastMask sockets_read = 0;
    bool reads_here = false;
    bool draws = false;
    bool sifts = false;
    /// Whether it reads only its sockets, constants and fixed facts.
    bool unchanging = true;
};

} // namespace dramaturg
