#pragma once

#include "core/world/type.h"

#include <array>

namespace dramaturg {

/// What a compiled node does. Their order means nothing. Where a node's `index` means something, the comment says what.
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
    form,
    gender,
    plural,
    translated,   ///< the author's own text or template, and then a `prose` that the reader is shown in its place
    phrase,       ///< PhraseId
    alternatives, ///< their number within the script; each operand is a `prose`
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
    loop,      ///< the variable's slot
    say,       ///< its `constant` is the id of its line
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

/// How an operation is written, and so how it is compiled and worked out.
enum class OpKind : std::uint8_t {
    name, ///< one value, with no operands
    list, ///< a name that gives a list, or a list written out
    fact,
    choice,
    logic,
    comparison,
    arithmetic,
    question, ///< `count(x in LIST where …)`
    numeric,  ///< a function from numbers to a number
    function,
    piece, ///< of something else
    statement,
};

/// What an operation's value depends on, besides its operands and the names in scope.
enum class Reads : std::uint8_t {
    nothing,
    facts,
    beliefs,
    own_event,
    surroundings, ///< who and what is where, and in which group
    time,
    luck,
    statuses,
    knowledge,
    history,
};

/// All that is known of an operation, but how to work it out.
struct OpInfo {
    Op op;
    OpKind kind;
    Reads reads = Reads::nothing;
    /// As a script writes it.
    std::string_view name = {};
    Type gives = {};
    /// Short enough for the list of completions.
    std::string_view help = {};
    /// The arguments of a function. One whose arguments are not plain values has none here, and a check of its own.
    std::size_t least = 0;
    std::size_t most = 0;
    /// Any beyond these are numbers.
    std::array<Type, 3> takes = {};

    static constexpr std::size_t any_number = 1000;

    [[nodiscard]] constexpr bool is_called() const {
        return kind == OpKind::question || kind == OpKind::numeric || kind == OpKind::function;
    }
    /// Whether it gives the same for as long as the facts that the evaluator reports having read do.
    [[nodiscard]] constexpr bool is_steady() const {
        return reads == Reads::nothing || reads == Reads::facts || reads == Reads::beliefs || reads == Reads::own_event;
    }
};

namespace op_table {

inline constexpr Type anything{Sort::any}, a_flag{Sort::flag}, a_number{Sort::number}, a_text{Sort::text},
    a_bounded{.sort = Sort::number, .bounded = true}, an_actor{Sort::actor}, a_prop{Sort::prop}, a_stage{Sort::stage},
    a_group{Sort::group}, a_thing{Sort::thing}, a_verb{Sort::verb}, a_trait{Sort::trait}, an_event{Sort::event};
inline constexpr Type any_list{Sort::any, true}, actor_list{Sort::actor, true}, prop_list{Sort::prop, true},
    stage_list{Sort::stage, true}, thing_list{Sort::thing, true}, event_list{Sort::event, true},
    instance_list{Sort::instance, true};
inline constexpr std::size_t many = OpInfo::any_number;

inline constexpr auto rows = std::to_array<OpInfo>({
    {Op::constant, OpKind::name},
    {Op::local, OpKind::name},
    {Op::socket, OpKind::name},
    {Op::chosen, OpKind::name},
    {Op::candidate, OpKind::name, Reads::nothing, "candidate", anything, "the word being scored"},
    {Op::this_event, OpKind::name, Reads::own_event, "this", an_event, "the event"},
    {Op::reactor, OpKind::name, Reads::nothing, "reactor", an_actor, "who is reacting"},
    {Op::hearsay, OpKind::name, Reads::nothing, "hearsay", a_flag, "whether it was only heard of"},
    {Op::telling, OpKind::name, Reads::nothing, "telling", an_event, "how it was heard of"},
    {Op::reader, OpKind::name, Reads::nothing, "reader", an_actor, "who is addressed as “you”"},
    {Op::group, OpKind::name, Reads::surroundings, "group", a_group, "the subject’s group"},
    {Op::backstory, OpKind::name},
    {Op::reached, OpKind::name, Reads::history, "reached", a_stage, "where a route has got to"},
    {Op::now, OpKind::name, Reads::time, "now", a_number, "the minute"},
    {Op::day, OpKind::name, Reads::time, "day", a_number, "the day, from 1"},
    {Op::phase_minute, OpKind::name, Reads::time, "phase_minute", a_number, "the minute of the phase"},
    {Op::phase, OpKind::name, Reads::time, "phase", a_text, "the phase’s id"},
    {Op::actors, OpKind::list, Reads::surroundings, "actors", actor_list, "the active actors"},
    {Op::props, OpKind::list, Reads::surroundings, "props", prop_list, "the props in play"},
    {Op::stages, OpKind::list, Reads::nothing, "stages", stage_list, "the stages"},
    {Op::history, OpKind::list, Reads::history, "history", event_list, "all that has happened"},
    {Op::here, OpKind::list, Reads::surroundings, "here", actor_list, "who is on the stage"},
    {Op::involved, OpKind::list, Reads::nothing, "involved", actor_list, "the actors in the cast"},
    {Op::witnesses, OpKind::list, Reads::knowledge, "witnesses", actor_list, "who witnessed it"},
    {Op::list, OpKind::list},
    {Op::memories,
     OpKind::function,
     Reads::knowledge,
     "memories",
     event_list,
     "what an actor knows",
     1,
     2,
     {an_actor, a_verb}},
    {Op::events, OpKind::function, Reads::history, "events", event_list, "a verb’s events", 1, 1, {a_verb}},
    {Op::members, OpKind::function, Reads::surroundings, "members", thing_list, "who is in a group", 1, 1, {a_group}},
    {Op::lineage,
     OpKind::function,
     Reads::history,
     "lineage",
     event_list,
     "a chain of first causes",
     1,
     2,
     {an_event, a_verb}},
    {Op::recent,
     OpKind::function,
     Reads::history,
     "recent",
     event_list,
     "the latest minutes’ events",
     1,
     1,
     {a_number}},
    {Op::inscriptions,
     OpKind::function,
     Reads::knowledge,
     "inscriptions",
     event_list,
     "what is on a prop",
     1,
     1,
     {a_prop}},
    {Op::statuses, OpKind::function, Reads::statuses, "statuses", instance_list, "what a thing bears"},
    {Op::route,
     OpKind::function,
     Reads::surroundings,
     "route",
     stage_list,
     "the quickest way",
     2,
     2,
     {a_stage, a_stage}},
    {Op::member, OpKind::fact, Reads::facts},
    {Op::relation, OpKind::fact, Reads::facts},
    {Op::rule, OpKind::fact, Reads::facts},
    {Op::trait, OpKind::function, Reads::facts, "trait", anything, "a trait’s value", 2, 2, {a_thing, a_trait}},
    {Op::belief,
     OpKind::function,
     Reads::beliefs,
     "belief",
     anything,
     "what an actor thinks",
     3,
     3,
     {an_actor, a_thing, a_trait}},
    {Op::confidence,
     OpKind::function,
     Reads::beliefs,
     "confidence",
     a_bounded,
     "how sure they are",
     3,
     3,
     {an_actor, a_thing, a_trait}},
    {Op::choice, OpKind::choice},
    {Op::either, OpKind::logic, Reads::nothing, "or", a_flag},
    {Op::both, OpKind::logic, Reads::nothing, "and", a_flag},
    {Op::negation, OpKind::logic, Reads::nothing, "not", a_flag},
    {Op::equal, OpKind::comparison, Reads::nothing, "==", a_flag},
    {Op::unequal, OpKind::comparison, Reads::nothing, "!=", a_flag},
    {Op::less, OpKind::comparison, Reads::nothing, "<", a_flag},
    {Op::at_most, OpKind::comparison, Reads::nothing, "<=", a_flag},
    {Op::greater, OpKind::comparison, Reads::nothing, ">", a_flag},
    {Op::at_least, OpKind::comparison, Reads::nothing, ">=", a_flag},
    {Op::add, OpKind::arithmetic, Reads::nothing, "+", a_number},
    {Op::subtract, OpKind::arithmetic, Reads::nothing, "-", a_number},
    {Op::multiply, OpKind::arithmetic, Reads::nothing, "*", a_number},
    {Op::divide, OpKind::arithmetic, Reads::nothing, "/", a_number},
    {Op::modulo, OpKind::arithmetic, Reads::nothing, "mod", a_number},
    {Op::negative, OpKind::arithmetic, Reads::nothing, "-", a_number},
    {Op::any, OpKind::question, Reads::nothing, "any", anything, "whether there are any"},
    {Op::count, OpKind::question, Reads::nothing, "count", anything, "how many"},
    {Op::select, OpKind::question, Reads::nothing, "select", anything, "those that fit"},
    {Op::first, OpKind::question, Reads::nothing, "first", anything, "the first that fits"},
    {Op::last, OpKind::question, Reads::nothing, "last", anything, "the last that fits"},
    {Op::pick, OpKind::question, Reads::luck, "pick", anything, "one at random"},
    {Op::sum, OpKind::question, Reads::nothing, "sum", anything, "the total"},
    {Op::best, OpKind::question, Reads::nothing, "best", anything, "the highest"},
    {Op::sort, OpKind::question, Reads::nothing, "sort", anything, "in rising order"},
    {Op::contains,
     OpKind::function,
     Reads::nothing,
     "contains",
     a_flag,
     "whether it is in a list",
     2,
     2,
     {any_list, anything}},
    {Op::min, OpKind::numeric, Reads::nothing, "min", a_number, "the lowest", 2, many, {a_number, a_number, a_number}},
    {Op::max, OpKind::numeric, Reads::nothing, "max", a_number, "the highest", 2, many, {a_number, a_number, a_number}},
    {Op::abs, OpKind::numeric, Reads::nothing, "abs", a_number, "without its sign", 1, 1, {a_number}},
    {Op::floor, OpKind::numeric, Reads::nothing, "floor", a_number, "rounded down", 1, 1, {a_number}},
    {Op::round, OpKind::numeric, Reads::nothing, "round", a_number, "rounded", 1, 1, {a_number}},
    {Op::clamp,
     OpKind::numeric,
     Reads::nothing,
     "clamp",
     a_number,
     "kept within two limits",
     3,
     3,
     {a_number, a_number, a_number}},
    {Op::random, OpKind::numeric, Reads::luck, "random", a_number, "from 0 up to 1"},
    {Op::chance, OpKind::function, Reads::luck, "chance", a_flag, "true so often in 100", 1, 1, {a_number}},
    {Op::bsum, OpKind::numeric, Reads::nothing, "bsum", a_number, "a bounded sum", 2, 2, {a_number, a_number}},
    {Op::bdiff, OpKind::numeric, Reads::nothing, "bdiff", a_number, "a bounded difference", 2, 2, {a_number, a_number}},
    {Op::bproduct,
     OpKind::numeric,
     Reads::nothing,
     "bproduct",
     a_number,
     "a bounded product",
     2,
     2,
     {a_number, a_number}},
    {Op::squeeze, OpKind::numeric, Reads::nothing, "squeeze", a_number, "made bounded", 1, 1, {a_number}},
    {Op::stretch, OpKind::numeric, Reads::nothing, "stretch", a_number, "made unbounded", 1, 1, {a_number}},
    {Op::power, OpKind::numeric, Reads::nothing, "power", a_number, "raised to a power", 2, 2, {a_number, a_number}},
    {Op::blend,
     OpKind::numeric,
     Reads::nothing,
     "blend",
     a_number,
     "between two, by weight",
     3,
     3,
     {a_number, a_number, a_number}},
    {Op::knows,
     OpKind::function,
     Reads::knowledge,
     "knows",
     a_flag,
     "whether they know of it",
     2,
     2,
     {an_actor, an_event}},
    {Op::tagged, OpKind::function, Reads::nothing, "tagged", a_flag, "whether it has a tag", 2, 2, {an_event, a_text}},
    {Op::caused,
     OpKind::function,
     Reads::nothing,
     "caused",
     a_flag,
     "whether it led to it",
     2,
     2,
     {an_event, an_event}},
    {Op::triggered,
     OpKind::function,
     Reads::nothing,
     "triggered",
     a_flag,
     "whether directly so",
     2,
     2,
     {an_event, an_event}},
    {Op::source,
     OpKind::function,
     Reads::knowledge,
     "source",
     an_event,
     "how they learned it",
     2,
     2,
     {an_actor, an_event}},
    {Op::salience,
     OpKind::function,
     Reads::knowledge,
     "salience",
     a_number,
     "how much on their mind",
     2,
     2,
     {an_actor, an_event}},
    {Op::matches, OpKind::function, Reads::history, "matches", a_flag, "whether a pattern fits"},
    {Op::claim, OpKind::piece, Reads::history},
    {Op::has, OpKind::function, Reads::statuses, "has", a_flag, "whether it bears a status"},
    {Op::exit, OpKind::function, Reads::surroundings, "exit", a_stage, "where an exit leads", 2, 2, {a_stage, a_text}},
    {Op::band, OpKind::function, Reads::nothing, "band", anything, "an item, by a number", 2, 2, {a_number, any_list}},
    {Op::or_else,
     OpKind::function,
     Reads::nothing,
     "or_else",
     anything,
     "in place of none",
     2,
     2,
     {anything, anything}},
    {Op::cap, OpKind::function, Reads::nothing, "cap", a_text, "with a capital", 1, 1, {anything}},
    {Op::join, OpKind::function, Reads::nothing, "join", a_text, "a list in words", 1, 3, {any_list, a_text, a_text}},
    {Op::agree,
     OpKind::function,
     Reads::nothing,
     "agree",
     a_text,
     "a verb, agreeing",
     2,
     3,
     {anything, a_text, a_text}},
    {Op::form, OpKind::function, Reads::nothing, "form", a_text, "another form of a name", 2, 2, {anything, a_text}},
    {Op::gender, OpKind::function, Reads::nothing, "gender", a_text, "the form for a gender", 3, 4, {anything}},
    {Op::plural, OpKind::function, Reads::nothing, "plural", a_text, "the form for a number", 2, 7, {a_number}},
    {Op::translated, OpKind::piece},
    {Op::phrase, OpKind::piece, Reads::luck},
    {Op::alternatives, OpKind::piece, Reads::luck},
    {Op::absent, OpKind::piece},
    {Op::prose, OpKind::piece},
    {Op::block, OpKind::statement},
    {Op::set, OpKind::statement},
    {Op::increase, OpKind::statement},
    {Op::decrease, OpKind::statement},
    {Op::branch, OpKind::statement},
    {Op::loop, OpKind::statement},
    {Op::say, OpKind::statement},
    {Op::end_story, OpKind::statement},
    {Op::stop, OpKind::statement},
    {Op::fail, OpKind::statement},
    {Op::attempt, OpKind::statement},
    {Op::learn, OpKind::statement},
    {Op::inscribe, OpKind::statement},
    {Op::give, OpKind::statement},
    {Op::remove, OpKind::statement},
    {Op::detour, OpKind::statement},
    {Op::bar, OpKind::statement},
    {Op::intercept, OpKind::statement},
    {Op::obey, OpKind::statement},
    {Op::include, OpKind::statement},
    {Op::perform, OpKind::statement},
    {Op::queue, OpKind::statement},
    {Op::fill, OpKind::statement},
    {Op::after, OpKind::statement},
    {Op::within, OpKind::statement},
    {Op::from_cause, OpKind::statement},
    {Op::priority, OpKind::statement},
    {Op::urgent, OpKind::statement},
    {Op::repeat, OpKind::statement},
    {Op::unless, OpKind::statement},
});

} // namespace op_table

inline constexpr const auto& operations = op_table::rows;
inline constexpr std::size_t op_count = operations.size();

static_assert(std::ranges::all_of(operations,
                                  [](const OpInfo& row) {
                                      return &operations[static_cast<std::size_t>(row.op)] == &row;
                                  }),
              "Each operation has one row, at its own place.");

constexpr const OpInfo& info_of(Op op) { return operations[static_cast<std::size_t>(op)]; }
constexpr bool is_of_kind(Op op, OpKind kind) { return info_of(op).kind == kind; }
constexpr bool is_assignment(Op op) { return op == Op::set || op == Op::increase || op == Op::decrease; }

/// The built-in function of a name; null if there is none. A world's own rule or relation of that name hides it.
constexpr const OpInfo* find_function(std::string_view name) {
    const auto found =
        std::ranges::find_if(operations, [&](const OpInfo& row) { return row.is_called() && row.name == name; });
    return found == operations.end() ? nullptr : &*found;
}

/// The rows of all the built-in functions.
inline auto built_in_functions() { return operations | std::views::filter(&OpInfo::is_called); }

} // namespace dramaturg
