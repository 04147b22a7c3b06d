#pragma once

#include "core/world/pointer.h"
#include "core/world/verb.h"

namespace dramaturg {

using PatternId = Id<struct Pattern>;

/// What a step, or an `unless`, asks of an event. Verbs and sockets go by id, since a log brings its own.
struct EventTest {
    struct Binding {
        /// A socket or, in a step that is a pattern, a name of that pattern.
        std::string socket;
        /// A place among the pattern's names.
        std::uint32_t name = 0;
    };

    Pointer pointer;
    std::vector<std::string> verbs;
    std::vector<std::string> tags;
    std::vector<Binding> cast;
    /// Places among the steps.
    std::vector<std::size_t> triggered_by;
    std::vector<std::size_t> caused_by;
    ScriptId where;
};

struct PatternStep : EventTest {
    std::string id;
    /// The place among the names of its own event.
    std::uint32_t name = 0;
    /// If set, the step is a match of an earlier pattern, and its event is that match's last.
    PatternId pattern;
    /// The most minutes since the step before.
    Minute within = never;
    /// How many events a loose step takes.
    std::uint32_t least = 1;
    std::uint32_t most = 1;
    /// An optional or `many` step. It takes what fits between its neighbours, once those have been found.
    bool is_loose = false;
    bool is_many = false;
};

struct Exclusion : EventTest {
    std::size_t after = 0;
    std::size_t before = 0;
};

struct Pattern : Named {
    struct Name {
        /// Empty for one that only a single loose step or `unless` can see.
        std::string id;
        Type type;
        bool is_step = false;
    };

    /// The steps and the names in their casts, in the order in which a `where` has them.
    std::vector<Name> names;
    std::vector<PatternStep> steps;
    std::vector<Exclusion> exclusions;
    /// The most minutes from its first event to its last.
    Minute within = never;
};

} // namespace dramaturg
