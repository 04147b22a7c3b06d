#pragma once

#include "core/engine/engine.h"
#include "core/syntax/hash.h"

namespace dramaturg {

/// A plan's sockets as they are filled, and what its `requires` read.
struct Casting {
    Cast cast;
    /// The last event to change each fact that was read, in no order and perhaps repeated.
    Few<Page> enablers;
    /// Whether `note_causes` has yet to add to them. Noting is slow, and most casts that are tested are not performed.
    bool owes_causes = false;
    /// The same as `enablers`, for the source of each event that was found in somebody's knowledge.
    Few<Page> sources = {};
    /// Whether, of the subject's group, only idle members are cast. An actor's socket without a `from` takes no others.
    bool is_pastime = false;
    /// Whether it is for a step of a behaviour, whose cast is held already.
    bool is_mimed = false;
    /// The requirements that `screen` has just shown to hold.
    CastMask proven = 0;
};

struct Screening {
    Verdict verdict;
    CastMask proven = 0;
};

/// Takes the verb's `subject_tests`, as casting with every socket open would first. Most urges end here, at a fraction
/// of the cost. If a script fails it leaves the matter to the casting. It draws no luck. It starts the evaluator's
/// footprint afresh.
Screening screen(Engine& engine, VerbId id, ThingId subject);
/// That of the draw which casting takes if a socket is open. Whoever skips the casting must still count it.
inline std::uint64_t shuffle_key(const Verb& verb) { return luck_key(verb.hash, "cast"); }

/// Fills the open sockets so that the audience and every `requires` hold; with none open it only tests those. If that
/// cannot be done, the verdict is that of the attempt that came nearest, and if the engine explains, so is the cast.
Verdict cast_and_test(Engine& engine, VerbId verb, Casting& casting);

/// The same, but it goes on through every such casting until `take` returns true. If there are any, the verdict means
/// nothing. `in_any_order` is for a verb that allows it, with every socket open, and leaves out what is out of place.
Verdict cast_every_way(Engine& engine, VerbId verb, Casting& casting, const std::function<bool(const Casting&)>& take,
                       bool in_any_order = false);

/// Call it before anything has changed since the cast was tested.
void note_causes(Engine& engine, VerbId id, Casting& casting);

/// What a verb's `at` gives. It must have one.
ThingId stage_wanted(Engine& engine, VerbId verb, std::span<const Value> cast);

/// Refuses a cast that has performed the verb within its cooldown.
Verdict test_cooldown(Engine& engine, VerbId verb, std::span<const Value> cast);

} // namespace dramaturg
