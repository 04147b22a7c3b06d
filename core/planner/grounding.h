#pragma once

#include "core/planner/foresight.h"

namespace dramaturg {

/// A verb that the planner leaves out.
struct LeftOut {
    VerbId verb;
    std::string reason;
    Pointer pointer;
};

/// Something that a plan must come to, in the order in which they are looked at when there is none.
struct Milestone {
    Formula formula;
    /// "“@vault.open” can never hold."
    std::string failure;
    Pointer pointer;
    /// What the milestone adds to those before it, for saying more.
    Formula own = certain;
};

struct Grounded {
    Task task;
    std::vector<LeftOut> left_out;
    std::vector<Milestone> milestones;
    /// Of a hopeful task.
    std::vector<Gauge> gauges;
};

/// Casts the verbs of a storyboard's lexicon, and its own events, in every way that steady facts allow or, if that is
/// too many, in every way that can be reached. The plan starts where the engine stands. Throws `Unmodelled` for a goal,
/// or an event of the board, that it cannot model.
Grounded ground(Engine& engine, const Storyboard& board, Effort& effort);

/// The same, as a hopeful task. Each beat's goal is an action, the last one's too. With `only_cues` it cannot model a
/// verb with a socket that `is_beyond_cues`.
Grounded ground_hopefully(Engine& engine, const Storyboard& board, bool only_cues, Effort& effort);

} // namespace dramaturg
