#pragma once

#include "core/state/footprint.h"

// What the engine remembers of its tests, so as not to take them again until something that they read has changed.
// None of it is saved, and none changes a story.
namespace dramaturg {

/// The keys of the draws that something takes, which must still be counted when it is skipped.
using Draws = Few<std::uint64_t, 2>;

/// One verb that somebody with no plan might start.
struct ImpulseMemo {
    enum class Status : std::uint8_t { untested, screened, refused };

    VerbId verb;
    Status status = Status::untested;
    /// Whether the verb has any `subject_tests`.
    bool has_screen = true;
    double weight = 0;
    /// The verb's hash.
    std::uint64_t lane = 0;
    /// Of an urge's weight.
    Memo weighing = {};
    /// Of the refusal, or of the screening so far.
    Memo testing = {};
    /// What screening has shown to hold.
    CastMask proven = 0;
    /// Those of the refusal.
    Draws draws = {};
};

/// An actor's urges, or the verbs of their lexicon.
struct Impulses {
    std::vector<ImpulseMemo> all;
    /// While it holds, every one of them is out of the question.
    Memo dead_end = {};
    std::vector<std::uint64_t> draws = {};
    /// Whether no weight can change.
    bool are_settled = false;
};

struct ImpulseMemos {
    /// Without those whose weight can never be above 0. Empty until they are first wanted.
    std::optional<Impulses> urges;
    LexiconId lexicon;
    Impulses of_lexicon;
};

struct FirstLook;

/// One playable verb.
struct MenuMemo {
    Memo memo;
    /// Null if it cannot be cast.
    std::shared_ptr<const FirstLook> look;
    Draws draws;
};

} // namespace dramaturg
