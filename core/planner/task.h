#pragma once

#include "core/planner/effort.h"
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
    /// A `mark` is a flag of the planner's own. The last two are only in a hopeful task: see gauges.h.
    enum class Role : std::uint8_t { fact, mark, gauge, stir };

    /// Of no thing unless that is its role.
    FactId fact;
    std::vector<Value> values;
    Role role = Role::fact;
    std::uint32_t gauge = 0;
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
    /// While a hopeful task is being made: what `Gauges::keep` gave.
    std::uint32_t stirs = 0;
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
