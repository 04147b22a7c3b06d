#pragma once

#include "core/planner/planner.h"

// A cue holds neither an event nor a list. So a step that has one is staged: its actors are cued to be on its stage,
// and a what-if performs it in the minute in which that cue comes up.
namespace dramaturg {

/// Plays a completion from the start, with no recovery. Each staged step gets its minute, and the pages that its events
/// have in that story, in place of those in `imagined`. If it does not play through: the place of the step that broke.
std::optional<std::size_t> run_through(const std::shared_ptr<const World>& world, const PlanRequest& request,
                                       const Historybook& imagined, Plotline& completion, Effort& effort);

} // namespace dramaturg
