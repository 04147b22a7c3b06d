#pragma once

#include "core/planner/formulas.h"
#include "core/state/facts.h"

namespace dramaturg {

/// Costs are whole millionths, so that they add up exactly.
using Cost = std::int64_t;
inline constexpr Cost cost_unit = 1'000'000;
inline constexpr double highest_cost = 1e6;
inline constexpr Cost unreachable = std::numeric_limits<Cost>::max() / 2;

/// A fact that a plan can change, with the values that it might have. The first is the one that it starts with.
struct Fluent {
    /// Of no thing for the planner's own bookkeeping.
    FactId fact;
    std::vector<Value> values;
};

/// The effects of one action on one variable never hold together.
struct Effect {
    Formula when;
    Atom sets;
};

/// A verb with its whole cast, or the reaching of a beat's goal.
struct Action {
    VerbId verb;
    Cast cast;
    Cost cost = 0;
    Formula needs = certain;
    std::vector<Effect> effects = {};
    /// If the author placed it: the place of its beat, and its own there. A beat's goal comes after the events.
    std::optional<std::pair<std::uint32_t, std::uint32_t>> placed = std::nullopt;
};

/// A planning problem with nothing left to cast. Every variable starts at its value 0.
struct Task {
    std::vector<Fluent> variables;
    Formulas formulas;
    std::vector<Action> actions;
    Formula goal = certain;

    Formula atom(Atom atom) { return formulas.atom(atom, variables[atom.variable].values.size()); }
};

/// Places among a task's actions.
using Course = std::vector<std::uint32_t>;

/// Why the planner stopped without an answer. It unwinds to `with_grounded`.
struct GaveUp {
    /// Reads on from "it stopped because"; empty if it was cancelled.
    std::string why;
};

/// Counts the planner's work, and throws `GaveUp` at a limit or when it is cancelled.
class Effort {
public:
    /// `report` is told how many states have been seen, and returns false to stop.
    Effort(std::uint64_t most_states, std::function<bool(std::uint64_t)> report)
        : most_states_(most_states), report_(std::move(report)) {}

    [[nodiscard]] std::uint64_t states() const { return states_; }
    /// Allows so many more states at most.
    void allow(std::uint64_t states) { most_states_ = states_ + states; }
    void count_state();
    /// For work that reaches no new state.
    void tick();

private:
    std::uint64_t most_states_;
    std::function<bool(std::uint64_t)> report_;
    std::uint64_t states_ = 0;
    std::uint32_t ticks_ = 0;
};

/// One state of a task, and the formulas' truth in it.
class Standing {
public:
    explicit Standing(const Task& task);

    [[nodiscard]] const std::vector<std::uint32_t>& values() const { return values_; }
    /// The values may be changed through the result, until the next question is asked.
    std::vector<std::uint32_t>& change();
    bool holds(Formula formula);
    /// What an action sets.
    Few<Atom> outcome(const Action& action);
    /// Takes an action if it can be taken, and tells whether it could.
    bool take(const Action& action);

private:
    bool work_out(Formula formula);
    void settle_rules();

    const Task& task_;
    std::vector<std::uint32_t> values_;
    /// The task's rules, by stratum.
    std::vector<Formula> rules_;
    bool are_rules_settled_ = false;
    /// For each node: its truth in the lowest bit, and above it the `round_` in which that was worked out.
    std::vector<std::uint64_t> truths_;
    std::uint64_t round_ = 1;
};

} // namespace dramaturg
