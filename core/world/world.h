#pragma once

#include "core/world/aim.h"
#include "core/world/phrasebook.h"
#include "core/world/portrait.h"
#include "core/world/status_instance.h"
#include "core/world/stock_phrases.h"
#include "core/world/storyboard.h"

#include "core/world/bytecode.h"
#include "core/world/hash_map.h"
#include "core/world/language.h"
#include <nlohmann/json_fwd.hpp>

#include <array>
#include <unordered_map>

namespace dramaturg {

struct Exit {
    ThingId to;
    std::string name;
    Minute minutes = 1;
    ScriptId when = {};
};

/// In the order of the choices for `pronouns`.
inline constexpr std::array pronoun_choices{Stock::they, Stock::she, Stock::he, Stock::it};

struct Thing : Named {
    Sort kind = Sort::actor;
    /// Its place in its own list in the file.
    std::uint32_t listed = 0;
    /// Of an actor: the place of their colour in the palette, which goes round.
    std::uint32_t colour = 0;
    double wanders = 0;           ///< of an actor
    std::vector<Exit> exits;      ///< of a stage
    std::vector<ThingId> members; ///< of a group, at the start
    LexiconId lexicon;            ///< of a group, or the one an actor has through a group
    ThingId group;                ///< of an actor: the one that gives them that lexicon
    std::vector<std::string> synonyms;
    std::shared_ptr<const Portrait> portrait;
    /// For the narrator. Each may be empty.
    std::string short_name;
    std::string introduction;
    std::string preposition;
    Stock pronouns = Stock::it;
};

/// Things with consecutive ids.
struct ThingRange {
    std::uint32_t first = 0;
    std::uint32_t last = 0;

    [[nodiscard]] bool contains(ThingId thing) const { return thing.index >= first && thing.index < last; }
    [[nodiscard]] std::uint32_t size() const { return last - first; }
    [[nodiscard]] auto ids() const { return ids_between<Thing>(first, last); }
};

/// A column of values, one for each thing that has it. The built-in fields are traits too.
struct Trait : Named {
    Sort of = Sort::actor;
    ThingRange things;
    Type type;
    Value initial;
    bool fixed = false;
    double fades = 0;
    bool visible = false;
    /// For a trait that the author gave to things: the relations that hold what actors make of it.
    RelationId belief;
    RelationId confidence;
    /// Where its column starts, in `World::fixed_values` or `World::starting_values`.
    std::size_t column = 0;

    [[nodiscard]] std::size_t cell(ThingId thing) const { return column + (thing.index - things.first); }
};

/// The built-in fields, in the order in which every world holds them.
namespace field {
inline constexpr TraitId stage{0}, active{1}, conscious{2}, occupied_until{3}, spying_on{4}, target_stage{5}, stays{6},
    owner{7}, carried{8}, in_play{9}, open{10}, name{11}, x{12}, y{13}, priority{14}, pronouns{15}, they{16}, them{17},
    their{18};
inline constexpr std::uint32_t count = 19;
inline constexpr std::array<std::string_view, count> ids{
    "stage", "active", "conscious", "occupied_until", "spying_on", "target_stage",
    "stays", "owner",  "carried",   "in_play",        "open",      "name",
    "x",     "y",      "priority",  "pronouns",       "they",      "them",
    "their"};
} // namespace field

/// All that one word can mean after a dot. Which meaning applies depends on the value before the dot.
struct Member {
    /// A socket of the same name hides those from `cause` on.
    enum class OfEvent : std::uint8_t {
        socket,
        page,
        minute,
        verb,
        stage,
        outcome,
        cause,
        witnesses,
        text,
        retold,
        claimed_by,
        path
    };
    enum class OfWord : std::uint8_t { nothing, name, value, importance };

    std::string id;
    std::array<TraitId, thing_kinds> traits = {};
    OfEvent of_event = OfEvent::socket;
    /// Verbs and traits have a `name` as words do, and verbs an `importance`.
    OfWord of_word = OfWord::nothing;
    /// A status has the `slot` and the `category` of its instances.
    StatusInstance::Field of_instance = StatusInstance::Field::nothing;
    /// Whether some verb has a socket of this name.
    bool is_socket = false;
    /// Whether every such socket holds several things.
    bool is_many = false;
};

/// A place for every value of a relation that joins few things. It is quicker than looking each up.
struct Grid {
    static constexpr std::size_t most_cells = 1024;

    ThingRange rows;
    ThingRange columns;
    /// None for a belief that follows the truth.
    std::vector<Value> starting;

    [[nodiscard]] bool holds(ThingId from, ThingId to) const { return rows.contains(from) && columns.contains(to); }
    [[nodiscard]] std::size_t cell(ThingId from, ThingId to) const {
        return ((from.index - rows.first) * columns.size()) + to.index - columns.first;
    }
};

struct Relation : Named {
    /// All but the first are the engine's way of keeping beliefs, inscriptions and statuses among the facts, and have
    /// no id.
    enum class Kind : std::uint8_t { named, belief, confidence, inscriptions, statuses };

    Sort from = Sort::actor;
    Sort to = Sort::actor;
    Type type;
    Value initial;
    bool fixed = false;
    bool mutual = false;
    Kind kind = Kind::named;
    /// What a belief or a confidence is about.
    TraitId trait = {};
    /// It holds nothing for a relation that is too large.
    Grid grid = {};
};

/// One value of a relation. A mutual one has the lower id first.
struct Pairing {
    RelationId relation;
    ThingId from;
    ThingId to;

    friend auto operator<=>(const Pairing&, const Pairing&) = default;
};

struct PairingHash {
    std::size_t operator()(const Pairing& pairing) const noexcept {
        const std::uint64_t packed = (std::uint64_t{pairing.relation.index} << 40U) ^
                                     (std::uint64_t{pairing.from.index} << 20U) ^ pairing.to.index;
        const std::uint64_t spread = packed * 0x9e3779b97f4a7c15U;
        return spread ^ (spread >> 32U);
    }
};

struct Rule : Named {
    std::vector<Socket> parameters;
    ScriptId value;
    Type type;
    /// Rules that call each other share a circle. It is empty for a rule that is not recursive.
    RuleId circle;
    /// Whether a game gives its answers, so that its value is only a stand-in.
    bool is_supplied = false;
};

struct NamedPhrase : Named {
    std::vector<Socket> parameters;
    Wordings text;
};

/// A status is a word too, of the list `World::statuses`.
struct Word : Named {
    WordListId list;
    double value = 0;
    std::vector<std::string> synonyms = {};
    std::string slot = {};
    std::string category = {};
};

struct WordList : Named {
    std::vector<WordId> words;
};

struct Lexicon : Named {
    struct Entry {
        VerbId verb;
        double weight = 1;
    };
    std::vector<Entry> verbs;
    bool cosmetic = false;

    [[nodiscard]] bool has(VerbId verb) const { return std::ranges::count(verbs, verb, &Entry::verb) > 0; }
};

struct Phase : Named {
    /// Its first minute within a day.
    std::int64_t start = 0;
    Minute minutes = 1;
    ScriptId order;
    ScriptId actions;
    ScriptId on_start;
    ScriptId on_end;
    ScriptId after_turn;
    /// Whether it has no turns.
    bool seam = false;
};

/// An event of the backstory.
struct PastEvent : Named {
    /// Its place in the list, unless a saved game has it elsewhere; 0 if that was begun without it.
    Page page = 0;
    /// Its verb, and a filling for the subject and each socket.
    Option deed;
    ThingId stage;
    Things known_by;
    /// If set, it never happened.
    ThingId claimed_by;
    Things inscribed_on;
};

/// Where a minute falls in the calendar.
struct Date {
    std::int64_t day = 1;
    PhaseId phase;
    bool starts_phase = false;
    bool ends_phase = false;
    /// Since the phase started or, without phases, the day.
    Minute phase_minute = 0;
};

inline constexpr ThingId fate{0};
inline constexpr VerbId depart_for{0};
inline constexpr VerbId arrive_at{1};
inline constexpr RelationId passable{0};

constexpr bool is_travel(VerbId verb) { return verb == depart_for || verb == arrive_at; }
constexpr bool is_travel(std::string_view id) { return id == "depart_for" || id == "arrive_at"; }

/// How the protagonist is played. In a file, `adventure` stands for the opposite of all but the first.
struct PlayerSettings {
    /// Whether they are offered the ways out of a stage.
    bool walks = true;
    /// Whether a turn has a menu. Without one they can only type.
    bool has_menus = true;
    /// Whether they read the events that they witness. If not, they read every line that is said.
    bool reads_events = true;
    /// Whether the time, and the length of a journey, are of any interest to them.
    bool counts_minutes = true;
    /// Whether a command that comes to nothing uses up the turn, if its first word is known.
    bool refusal_takes_turn = false;
    /// Whether they may type “it”, “all”, “again” and several commands, and are asked which thing they mean.
    bool takes_shorthand = true;
};

/// A compiled world. Nothing changes it after compiling, so runs on any thread can share it.
struct World {
    /// What it was compiled from. Null for that of a log.
    std::shared_ptr<const nlohmann::json> document;
    /// If it has been given the past of a saved game: the world without that.
    std::shared_ptr<const World> without_past;

    std::string title;
    ThingId protagonist;
    ScriptId opening;

    /// Fate, the actors in priority order, props, nowhere, stages, groups, and last the world itself.
    Table<Thing> things;
    /// The things of each kind; Fate and nowhere are the first of theirs.
    std::array<ThingRange, thing_kinds> kinds;
    Table<Trait> traits;
    Table<Member> members;
    Table<Relation> relations;
    Table<Rule> rules;
    Table<NamedPhrase> phrases;
    Table<WordList> word_lists;
    Table<Word> words;
    /// The schemes come last, from `first_scheme` on.
    Table<Verb> verbs;
    std::uint32_t first_scheme = 0;
    Table<Lexicon> lexicons;
    Table<Phase> phases;
    Table<Pattern> patterns;
    Table<Goal> goals;
    Table<Storyboard> storyboards;
    Table<Aim> aims;
    std::vector<DirectorsMove> moves;
    /// Whether any aim is active.
    bool is_directed = false;
    Table<Script> scripts;
    Bytecode bytecode;
    std::vector<PastEvent> backstory;
    Phrasebook phrasebook;
    StockPhrases stock;
    Language language;

    std::vector<Value> fixed_values;
    std::vector<Value> starting_values;
    HashMap<Pairing, Value, PairingHash> starting_relations;
    /// The traits that fade.
    std::vector<TraitId> fading;

    std::vector<VerbId> urges;
    std::vector<VerbId> occurrences;
    std::vector<VerbId> playable;
    double idle = 0;
    PlayerSettings player;
    /// What an event whose effects fail can be called.
    std::vector<std::string> outcomes{"failed"};
    bool has_exits = false;
    bool has_exit_conditions = false;
    bool has_claims = false;
    /// 0 if nobody forgets.
    Minute memory_half_life = 0;
    /// Whether hearing again of what one knows can make a difference, and so is recorded.
    bool keeps_salience = false;
    /// From each prop to the world itself: the list of events that it holds.
    RelationId inscriptions;
    /// Both are empty in a world without statuses. From each thing to the world itself: its instances, oldest first.
    WordListId statuses;
    RelationId borne;
    /// `member(thing, group)`. It is empty if the author has given that name to something else.
    RelationId membership;
    /// Whether any script sets it.
    bool groups_change = false;
    /// In the world of a log: what the log calls each page.
    std::shared_ptr<const std::vector<std::int64_t>> page_numbers;

    /// The number by which a page is shown.
    [[nodiscard]] std::int64_t number_of(Page page) const {
        return page_numbers && page - 1 < page_numbers->size() ? (*page_numbers)[page - 1] : page;
    }

    /// The things of one kind, or of all four for `Sort::thing`.
    [[nodiscard]] ThingRange all(Sort kind) const {
        return kind == Sort::thing ? ThingRange{0, itself().index} : kinds[static_cast<std::size_t>(kind)];
    }
    /// The actors without Fate, in priority order.
    [[nodiscard]] ThingRange actors() const { return {1, all(Sort::actor).last}; }
    /// The stages without nowhere.
    [[nodiscard]] ThingRange stages() const { return {nowhere().index + 1, all(Sort::stage).last}; }
    [[nodiscard]] ThingId nowhere() const { return {kinds[static_cast<std::size_t>(Sort::stage)].first}; }
    [[nodiscard]] ThingId itself() const { return {things.size() - 1}; }
    [[nodiscard]] bool is_actor(ThingId thing) const { return thing.index < kinds[0].last; }
    /// The verbs without travel and schemes.
    [[nodiscard]] auto own_verbs() const { return ids_between<Verb>(arrive_at.index + 1, first_scheme); }
    /// The trait that a word after a dot means for a thing; empty if there is none, or no thing.
    [[nodiscard]] TraitId trait_of(MemberId member, ThingId thing) const {
        return thing ? members[member].traits[static_cast<std::size_t>(things[thing].kind)] : TraitId();
    }

    [[nodiscard]] const Value& fixed_value(TraitId trait, ThingId thing) const {
        return fixed_values[traits[trait].cell(thing)];
    }
    [[nodiscard]] Pairing pairing(RelationId relation, ThingId from, ThingId to) const;
    /// Whether a relation has a value for two things.
    [[nodiscard]] bool joins(const Relation& relation, ThingId from, ThingId to) const {
        return (all(relation.from).contains(from) && all(relation.to).contains(to)) ||
               (relation.mutual && all(relation.from).contains(to) && all(relation.to).contains(from));
    }
    [[nodiscard]] Date date(Minute minute) const;
    [[nodiscard]] std::int64_t day_length() const;
    /// The first minute of a phase on a day.
    [[nodiscard]] std::int64_t start_of(PhaseId phase, std::int64_t day) const {
        return ((day - 1) * day_length()) + phases[phase].start;
    }

    /// The definition that a thing, verb, trait or word refers to; otherwise null.
    [[nodiscard]] const Named* definition(const Value& value) const;
    /// Whether a value that is not none is of a type.
    [[nodiscard]] bool fits(const Value& value, Type type) const;
    [[nodiscard]] bool fits_list(const Value& value, Type type) const;
    /// A value by its name, or a number with all its digits.
    [[nodiscard]] std::string show(const Value& value) const;
    /// A value as a template shows it.
    [[nodiscard]] std::string in_prose(const Value& value) const;
    /// The same in the author's own language, for whatever a plot may hang on.
    [[nodiscard]] std::string untranslated(const Value& value) const;
    /// A type in a sentence: "an actor", "a list of numbers".
    [[nodiscard]] std::string describe(Type type) const;
};

/// A number that reads back exactly. A whole one has no decimal point.
std::string show_number(double number);
/// A number for a reader: with no exponent and no error of arithmetic, and rounded if its digits go on and on.
std::string number_in_prose(double number);

inline Pairing World::pairing(RelationId relation, ThingId from, ThingId to) const {
    return relations[relation].mutual && to < from ? Pairing{relation, to, from} : Pairing{relation, from, to};
}

inline bool World::fits(const Value& value, Type type) const {
    using Kind = Value::Kind;
    if (type.list) [[unlikely]] {
        return fits_list(value, type);
    }
    switch (type.sort) {
    case Sort::flag: return value.is(Kind::flag);
    case Sort::number: return value.is(Kind::number);
    case Sort::text: return value.is(Kind::text);
    case Sort::verb: return value.is(Kind::verb);
    case Sort::event: return value.is(Kind::event);
    case Sort::trait: return value.is(Kind::trait);
    case Sort::word: return value.is(Kind::word) && (!type.words || words[value.word()].list == type.words);
    case Sort::instance: return value.is(Kind::instance);
    case Sort::none: return false;
    case Sort::any: return !value.is_none();
    default: return all(type.sort).contains(value.thing());
    }
}

} // namespace dramaturg
