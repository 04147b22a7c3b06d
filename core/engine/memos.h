#pragma once

#include "core/state/footprint.h"

// What the engine remembers of its tests, so as not to take them again until something that they read has changed.
// None of it is saved, and none changes a story.
namespace dramaturg {

/// One verb that an actor with no plan might start.
struct ImpulseMemo {
    enum class Status : std::uint8_t { untested, screened, refused };

    VerbId verb;
    Status status = Status::untested;
    double weight = 0;
    /// Of an urge's weight.
    Memo weighing = {};
    /// Of the refusal, or of the screening so far.
    Memo testing = {};
    /// What screening has shown to hold.
    CastMask proven = 0;
    /// That of the draw which the refusal takes; 0 if it takes none.
    std::uint64_t luck_key = 0;
};

struct ImpulseMemos {
    /// Without those whose weight can never be above 0. Empty until they are first wanted.
    std::optional<std::vector<ImpulseMemo>> urges;
    LexiconId lexicon;
    std::vector<ImpulseMemo> of_lexicon;
};

struct FirstLook;

/// One playable verb.
struct MenuMemo {
    Memo memo;
    /// Null if it cannot be cast.
    std::shared_ptr<const FirstLook> look;
    /// The keys of the draws that looking takes.
    Few<std::uint64_t> draws;
};

} // namespace dramaturg
