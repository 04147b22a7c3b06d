#pragma once

#include "core/engine/direction.h"
#include "core/eval/limits.h"
#include "core/planner/grounding.h"

namespace dramaturg {

struct PlanRequest {
    static constexpr std::uint64_t usual_states = 5'000'000;
    /// In the units of `Effort`.
    static constexpr std::uint64_t usual_work = 7'500'000'000;

    /// A storyboard's own, or `board_for` a goal.
    Storyboard board;
    bool optimal = false;
    /// How many other completions to look for.
    std::size_t alternatives = 0;
    std::uint64_t most_states = usual_states;
    /// For the opening, from whose end the plan starts.
    std::uint64_t seed = 1;
    PlanProgress progress = {};
    /// It grows in proportion where `most_states` is more than usual.
    std::uint64_t most_work = usual_work;
    /// Whether no step may be staged, since nothing but cues can be played.
    bool only_cues = false;
};

/// A storyboard of one beat that has only a goal.
Storyboard board_for(const World& world, GoalId goal);

/// One event of a plan or, with no verb, the reaching of a beat's goal. A `depart_for` stands for its arrival too.
struct PlanStep {
    /// How an event is played that no cue can hold: see staging.h.
    struct Staging {
        ThingId stage;
        /// The actors in its sockets who are there too.
        std::vector<ThingId> others = {};
        Minute minute = never;
    };

    VerbId verb;
    Cast cast;
    double cost = 0;
    /// The beat that it belongs to, or leads up to.
    std::uint32_t beat = 0;
    /// If the author placed it: its place in that beat.
    std::optional<std::uint32_t> placed;
    /// The places of the earlier steps that it must wait for, without those that one of them waits for.
    std::vector<std::uint32_t> after;
    std::optional<Staging> staging = std::nullopt;
};

/// One completion of a storyboard.
struct Plotline {
    std::vector<PlanStep> steps;
    double cost = 0;
};

struct Solution {
    enum class Result : std::uint8_t {
        found,
        /// Proven, for the verbs that are not left out.
        no_plan,
        /// A goal, or an event that the author placed, cannot be modelled.
        unmodelled,
        out_of_budget,
        stopped
    };

    Result result = Result::found;
    /// The best first.
    std::vector<Plotline> completions = {};
    /// Unless one was found: why not, and the place in the world that this concerns.
    std::string message = {};
    Pointer pointer = {};
    std::vector<LeftOut> left_out = {};
    std::uint64_t states = 0;
    /// Whether the first completion is the one that the storyboard keeps.
    bool is_kept = false;
};

/// Finds events that take a world from its start through a storyboard. What formulas cannot express, it tries in the
/// engine. It aims at nothing that only a reaction, an urge or a queued plan brings about.
Solution solve(const std::shared_ptr<const World>& world, const PlanRequest& request);

/// Grounds a request from the start of a story, and lets `work` go on from there. What either cannot model, and a limit
/// that either comes to, is in the result.
Solution with_grounded(const std::shared_ptr<const World>& world, const PlanRequest& request,
                       const std::function<void(const Grounded&, Effort&, Solution&)>& work);

/// The same as `solve`, from where an engine stands. The request must be for `only_cues`.
Solution solve_from(Engine& engine, const PlanRequest& request);

Cue to_cue(const World& world, const Storyboard& board, const PlanStep& step);
/// What makes a story play a completion: a cue for each of its steps, then what its staged ones need, and the planner
/// for when one breaks.
Direction to_direction(const World& world, const Storyboard& board, const Plotline& completion);

/// "“shout” is left out: “chance(50)” depends on luck."
std::string describe(const World& world, const LeftOut& verb);

} // namespace dramaturg
