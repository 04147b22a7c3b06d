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
};

/// Casts the verbs of a storyboard's lexicon, and its own events, in every way that steady facts allow. The plan
/// starts where the engine stands. Throws `Unmodelled` for a goal, or an event of the board, that it cannot model.
Grounded ground(Engine& engine, const Storyboard& board, Effort& effort);

} // namespace dramaturg
