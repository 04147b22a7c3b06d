#pragma once

#include "core/world/casting_order.h"

namespace dramaturg {

/// What every definition has.
struct Named {
    std::string id;
    /// The display name, which defaults to the id.
    std::string name;
    /// Where the world file defines it; empty for what is built in.
    Pointer pointer;
    /// `hash_name` of the id that it was made with, so that renaming it changes no draw.
    std::uint64_t hash = 0;
    /// That id, if it has another now.
    std::string renamed_from = {};
    /// Whether the world has lost it, and it is here only for the past of a saved game.
    bool is_retired = false;
    /// If `name` is a translation: the author's own, by which scripts and typed commands go.
    std::string untranslated = {};

    [[nodiscard]] const std::string& source_name() const { return untranslated.empty() ? name : untranslated; }
    [[nodiscard]] std::string source_label() const;
    [[nodiscard]] const std::string& first_id() const { return renamed_from.empty() ? id : renamed_from; }
    /// The name for a label: an id that stands in for a name loses its underscores.
    [[nodiscard]] std::string label() const;
};

/// One way to put something.
struct Wording {
    /// That of its line, such as "insult/text/2". It outlasts edits.
    std::string id;
    ScriptId text;
    ScriptId when = {};
    double weight = 1;
};

/// The ways to put one thing, of which one is dealt each time.
struct Wordings {
    std::vector<Wording> all;
    /// That of its deck, and of its draws.
    std::uint64_t key = 0;
    bool may_repeat = false;

    /// Whether there is anything to choose.
    [[nodiscard]] bool varies() const {
        return all.size() > 1 || (all.size() == 1 && (all[0].when || all[0].weight == 0));
    }
};

/// A line of a verb's dialogue.
struct Speech {
    ScriptId speaker;
    Wordings text;
};

/// Where the words for a socket come from, and which is liked best. Either may be empty.
struct Search {
    ScriptId from;
    ScriptId prefer;
};

struct Socket : Named {
    Type type;
    MemberId member;
    Search search;
    bool tells = true;
    /// For a prop: whether the subject hears what is inscribed on it.
    bool reads = false;
    /// Whether the player's menus leave its word out, unless there is a choice of it.
    bool hidden = false;
    /// How many it holds, if its type is a list.
    std::uint32_t least = 1;
    std::uint32_t most = 1;
};

/// An audience, compiled for one verb. A script that is empty stands for nobody, or for no condition.
struct Audience : Named {
    enum class Others : std::uint8_t { any, none, some };
    static constexpr std::size_t most_witnessing = 8;

    ScriptId present;
    ScriptId absent;
    ScriptId when;
    ScriptId witnesses;
    Others others = Others::any;
    bool unconscious = false;
    bool hidden = false;
    /// The places whose actors are sure to be in `present`.
    CastMask surely_present = 0;
    /// Whether it is met whenever those are there.
    bool needs_only_presence = false;
    /// If `witnesses` only lists the sockets of a small cast, which each hold one word: their places.
    std::optional<CastMask> witnessing;
    /// Whether it is just `here`.
    bool is_seen_by_all = false;
};

struct Option {
    /// How one socket is filled: by `value`, or else by `search`.
    struct Filling {
        std::uint32_t place = 0;
        ScriptId value;
        Search search;
    };

    /// Empty for the choice to do nothing.
    VerbId verb;
    ScriptId when;
    std::vector<Filling> with;
    ScriptId inclination;
    ScriptId effects;
    ScriptId after;
    ScriptId within;
    ScriptId priority;
    ScriptId repeat;
    ScriptId unless;
    bool from_cause = false;
    bool urgent = false;
};

struct Role : Named {
    /// What the first tests of a `when` ask, if they are of the commonest forms. Most reactors get no further.
    struct Gate {
        /// The reactor is in this place of the cast, or is this actor.
        std::optional<std::uint32_t> place;
        ThingId actor;
        std::optional<bool> hearsay;
    };

    /// Whether it is one of the world's own, compiled for this verb.
    bool shared = false;
    ScriptId when;
    Gate gate;
    ScriptId effects;
    bool fate = false;
    /// Whether the roles after it are still tried.
    bool continues = false;
    std::vector<Option> options;
};

/// A node of a scheme's tree.
struct SchemeStep {
    /// In the order of the choices for `kind`.
    enum class Kind : std::uint8_t { act, sequence, selector, random, all, any, repeat, for_each, branch, check, wait };

    Kind kind = Kind::sequence;
    Pointer pointer;
    /// Empty for the sequence that a list of steps stands for.
    std::string label;
    /// Places among the scheme's steps. A loop has one part and a branch two, each a sequence.
    std::vector<std::uint32_t> parts;
    /// What `act` queues. Its fillings may give the subject, and a wait's `within` is its timeout.
    Option plan;
    /// The `when` of a branch or a check, or the `until` of a repeat or a wait.
    ScriptId condition;
    /// The `times` of a repeat, the list of a `for_each`, or the `minutes` of a wait.
    ScriptId amount;
    /// For a part of a random selector.
    ScriptId weight;
};

/// A route, compiled for one verb.
struct Route : Named {
    /// Without it, the event's own stage.
    ScriptId from;
    ScriptId to;
    ScriptId limit;
    ScriptId limits_plan;
    ScriptId keeps_length;
    ScriptId at_stop;
    ScriptId on_landing;
    /// The place in `World::outcomes` of "fizzled".
    std::uint16_t fizzled = 0;
};

struct Occurrence {
    double chance = 100;
    bool once = false;
};

struct Edition;

/// A scheme is a verb too: it is planned, cast and tested like one, and then launched where a verb is performed.
struct Verb : Named {
    /// The subject, then the listed sockets. A cast holds one value for each.
    std::vector<Socket> sockets;
    /// The place of the socket named `object`, or 0 without one.
    std::uint32_t object = 0;
    Wordings text;
    /// Its text when no wording fits. A scheme has none.
    Wording plain_text;
    Wordings retold;
    std::vector<Speech> dialogue;
    /// How a menu offers it: words and sockets.
    ScriptId choice;
    Audience audience;
    std::vector<ScriptId> requirements;
    /// The requirements that read no socket but the subject, up to the first that draws luck, if with every socket open
    /// they are the first tests that can turn it down. Otherwise none.
    CastMask subject_tests = 0;
    /// Whether the audience is tested before them.
    bool audience_comes_first = false;
    /// Whether a search for all its casts may leave out `prefer` and the shuffle, and test the place early, since no
    /// story could show it.
    bool casts_in_any_order = false;
    /// For a subject other than Fate, with every socket open and with none.
    CastingOrder open_order;
    CastingOrder filled_order;
    /// That of the draw which casting takes if a socket is open. Whoever skips the casting must still count it.
    std::uint64_t shuffle_key = 0;
    /// Whether it has no test but those that casting takes.
    bool needs_only_casting = false;
    /// Whether anybody but its subject and object could take a role: on seeing it, and on hearing of it.
    std::array<bool, 2> has_roles_for_others{true, true};
    /// Whether any socket may hold an event, or is read.
    bool passes_news = true;
    /// Whether it has one wording, which shows nothing but its sockets.
    bool has_fixed_text = false;
    ScriptId abandon_if;
    ScriptId effects;
    ScriptId urge;
    ScriptId at;
    std::optional<Occurrence> occurs;
    std::optional<Route> route;
    std::optional<std::vector<PhaseId>> phases;
    Minute prepare = 1;
    Minute duration = 1;
    Minute cooldown = 0;
    double importance = 1;
    /// The places of the sockets that `occupies` names.
    std::vector<std::uint32_t> occupies;
    bool occupies_object = false;
    bool playable = false;
    /// Whether some script takes in its effects with `do`.
    bool is_routine = false;
    /// Whether it has `commands`.
    bool is_typed = false;
    bool hijackable = false;
    bool instant = false;
    bool system = false;
    bool distinct = true;
    std::vector<std::string> tags;
    /// One bit for each of the first few tags that scripts ask about, so that asking compares no texts.
    std::uint64_t asked_tags = 0;
    std::vector<Role> roles;
    bool is_scheme = false;
    /// What it costs a planner; empty for the default.
    ScriptId cost;
    /// Whether it is a verb that has steps.
    bool has_behaviour = false;
    /// What its behaviour adds to its `requires` and its effects, as scripts.
    std::vector<std::string> derived_requirements;
    std::vector<std::string> derived_effects;
    /// A scheme's tree, or a verb's behaviour. The first is the root, and each comes before its parts.
    std::vector<SchemeStep> steps;
    std::uint32_t height = 0;
    /// What it was in the past of a saved game, if it was otherwise. The oldest is first.
    std::vector<Edition> editions;

    /// Null if it was then as it is now.
    [[nodiscard]] const Edition* edition_on(Page page) const;
    /// Its sockets, tags and texts as an event on that page has them.
    [[nodiscard]] const Verb& as_on(Page page) const;
    [[nodiscard]] std::optional<std::uint32_t> place_of(std::string_view socket) const;
    /// The text of its first wording; empty if that has a mistake.
    [[nodiscard]] ScriptId first_text() const { return text.all.empty() ? plain_text.text : text.all[0].text; }
    [[nodiscard]] bool has_tag(std::string_view tag) const;
    [[nodiscard]] std::string_view noun() const { return is_scheme ? "scheme" : "verb"; }
};

/// A verb as an earlier version of the world had it. Its events hold the present verb's cast, so that scripts can read
/// them, and after that what was in the sockets that have gone.
struct Edition {
    Page last_page = 0;
    /// Only its sockets, its tags, whether it has a route, and the outlines of its texts.
    Verb verb;
    /// For each of those sockets, its place among an event's words.
    std::vector<std::uint32_t> places;
    std::uint32_t cast_size = 0;
};

inline const Edition* Verb::edition_on(Page page) const {
    const auto found = std::ranges::lower_bound(editions, page, {}, &Edition::last_page);
    return found == editions.end() ? nullptr : &*found;
}

inline const Verb& Verb::as_on(Page page) const {
    const Edition* edition = edition_on(page);
    return edition != nullptr ? edition->verb : *this;
}

} // namespace dramaturg
