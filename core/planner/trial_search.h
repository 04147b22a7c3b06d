#pragma once

#include "core/planner/planner.h"

namespace dramaturg {

/// A search among the engine's own states, for what formulas cannot express.
struct Trial {
    /// Where the plan starts.
    const Engine& start;
    const PlanRequest& request;
    /// If the plan starts with the story: its world, in which each plan that is found is rehearsed.
    std::shared_ptr<const World> rehearsed_in;
    /// Of the hopeful task.
    std::span<const Gauge> gauges;

    bool is_optimal = false;
    /// Whether only a plan that plays through will do.
    bool must_play = false;
    /// Only a plan that costs less will do.
    Cost dearest = unreachable;
    /// If there are any, the plan has just these events.
    std::span<const Sketch> kept = {};
};

/// Tries the actions of a hopeful task in the engine, first those that it finds promising. It prefers a plan that plays
/// through, and gives no other if a step is staged. Nothing means that there is none.
std::optional<Plotline> search_by_trial(const Task& task, const Trial& trial, Effort& effort);

} // namespace dramaturg
