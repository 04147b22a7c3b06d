#pragma once

#include "core/world/pointer.h"
#include "core/world/verb.h"

namespace dramaturg {

using GoalId = Id<struct Goal>;
using StoryboardId = Id<struct Storyboard>;

struct Goal : Named {
    ScriptId when;
    /// Empty for every verb.
    LexiconId lexicon;
};

/// An event that has not happened. A socket that is left open holds none, and so may the subject.
struct Sketch {
    VerbId verb;
    Cast cast;
    Pointer pointer = {};

    /// Whether an event is one way to fill it in.
    [[nodiscard]] bool covers(VerbId its_verb, std::span<const Value> its_cast) const {
        return verb == its_verb && std::ranges::equal(cast, its_cast, [](const Value& own, const Value& other) {
                   return own.is_none() || own == other;
               });
    }
};

/// Its events happen in any order. It is over when they have, and then its goal holds.
struct Beat {
    Pointer pointer;
    std::vector<Sketch> events;
    GoalId goal;
};

struct Storyboard : Named {
    /// Empty for every verb.
    LexiconId lexicon;
    std::vector<Beat> beats;
    /// What the planner may not add.
    std::vector<Sketch> banned;
    /// The events of the completion that the author has kept, in order.
    std::vector<Sketch> kept = {};
};

} // namespace dramaturg
