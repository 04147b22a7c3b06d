#pragma once

#include "core/world/script.h"

namespace dramaturg {

/// What every definition has.
struct Named {
    std::string id;
    /// The display name, which defaults to the id.
    std::string name;
    /// Where the world file defines it; empty for what is built in.
    std::string pointer;
    /// `hash_name(id)`.
    std::uint64_t hash = 0;

    /// The name for a label: an id that stands in for a name loses its underscores.
    [[nodiscard]] std::string label() const;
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
};

/// An audience, compiled for one verb. A script that is empty stands for nobody, or for no condition.
struct Audience : Named {
    enum class Others : std::uint8_t { any, none, some };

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
    /// Whether it is one of the world's own, compiled for this verb.
    bool shared = false;
    ScriptId when;
    ScriptId effects;
    bool fate = false;
    std::vector<Option> options;
};

struct Occurrence {
    double chance = 100;
    bool once = false;
};

struct Verb : Named {
    /// The subject, then the listed sockets. A cast holds one value for each.
    std::vector<Socket> sockets;
    /// The place of the socket named `object`, or 0 without one.
    std::uint32_t object = 0;
    ScriptId text;
    /// If it has several texts: all of them, of which `text` is the first.
    std::vector<ScriptId> variants;
    Audience audience;
    std::vector<ScriptId> requirements;
    /// The requirements that read no socket but the subject, if with every socket open they are the first tests that
    /// can turn it down and draw no luck. Otherwise none.
    CastMask subject_tests = 0;
    /// Whether the audience is tested before them.
    bool audience_comes_first = false;
    ScriptId abandon_if;
    ScriptId effects;
    ScriptId urge;
    ScriptId at;
    std::optional<Occurrence> occurs;
    std::optional<std::vector<PhaseId>> phases;
    Minute prepare = 1;
    Minute duration = 1;
    /// The places of the sockets that `occupies` names.
    std::vector<std::uint32_t> occupies;
    bool occupies_object = false;
    bool playable = false;
    bool hijackable = false;
    bool instant = false;
    bool system = false;
    bool distinct = true;
    std::vector<std::string> tags;
    /// One bit for each of the first few tags that scripts ask about, so that asking compares no texts.
    std::uint64_t asked_tags = 0;
    std::vector<Role> roles;

    [[nodiscard]] std::optional<std::uint32_t> place_of(std::string_view socket) const;
    [[nodiscard]] bool has_tag(std::string_view tag) const;
};

} // namespace dramaturg
