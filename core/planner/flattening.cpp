#include "core/planner/flattening.h"

namespace dramaturg {
namespace {

/// A variable that a formula reads, other than through a rule.
std::optional<std::uint32_t> some_variable(const Formulas& formulas, Formula formula) {
    const Formulas::Node& node = formulas[formula];
    std::optional<std::uint32_t> found =
        node.kind == Formulas::Kind::atom ? std::optional(node.atom.variable) : std::nullopt;
    for (const Formula part : node.kind == Formulas::Kind::all ? node.parts : std::span<const Formula>()) {
        found = found ? found : some_variable(formulas, part);
    }
    return found;
}

std::optional<std::uint32_t> variable_to_split_on(const Formulas& formulas, const Action& action) {
    std::optional<std::uint32_t> found;
    for (const Formula part : formulas.conjuncts(action.needs)) {
        found = found || formulas[part].kind != Formulas::Kind::all ? found : some_variable(formulas, part);
    }
    for (const Effect& effect : action.effects) {
        found = found ? found : some_variable(formulas, effect.when);
    }
    return found;
}

/// Tells whether it stayed within the limit.
bool split_action(Task& task, const Action& action, Effort& effort, std::vector<Action>& parts) {
    constexpr std::size_t most_parts = 200;
    effort.tick();
    const std::optional<std::uint32_t> variable = variable_to_split_on(task.formulas, action);
    if (!variable) {
        parts.push_back(action);
        return parts.size() <= most_parts;
    }
    for (std::uint32_t value = 0; value < task.variables[*variable].values.size(); ++value) {
        Substitution given(task.formulas, task.formulas, [&](Atom atom) {
            return atom.variable == *variable ? certain.negated_if(atom.value != value) : task.atom(atom);
        });
        given.replace_rule = [](Formula rule) { return std::optional(rule); };
        Action part = action;
        part.needs = task.formulas.both(task.atom({*variable, value}), given(action.needs));
        std::ranges::for_each(part.effects, [&](Effect& effect) { effect.when = given(effect.when); });
        std::erase_if(part.effects, [](const Effect& effect) { return effect.when == impossible; });
        if (part.needs != impossible && !part.effects.empty() && !split_action(task, part, effort, parts)) {
            return false;
        }
    }
    return true;
}

} // namespace

void flatten(Task& task, Effort& effort) {
    if (task.goal == impossible || variable_to_split_on(task.formulas, {{}, {}, 0, task.goal})) {
        const Atom reached{static_cast<std::uint32_t>(task.variables.size()), 1};
        task.variables.push_back({{}, {Value::of_flag(false), Value::of_flag(true)}, Fluent::Role::mark});
        if (task.goal != impossible) {
            task.actions.push_back({{}, {}, 0, task.goal, {{certain, reached}}});
        }
        task.goal = task.atom(reached);
    }
    for (const Action& action : std::exchange(task.actions, {})) {
        std::vector<Action> parts;
        if (!split_action(task, action, effort, parts)) {
            parts = {action};
        }
        std::ranges::move(parts, std::back_inserter(task.actions));
    }
}

} // namespace dramaturg
