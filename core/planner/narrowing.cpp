#include "core/planner/narrowing.h"

#include "core/planner/relaxation.h"

namespace dramaturg {
namespace {

/// For each variable and value: its new place, or `Relaxation::nothing` if it is dropped.
using Renumbering = std::vector<std::pair<std::uint32_t, std::vector<std::uint32_t>>>;

/// A variable that is left with one value is no variable.
Renumbering copy_variables(const Task& task, const std::function<bool(Atom)>& keeps_value, Task& part) {
    Renumbering places;
    for (std::uint32_t old = 0; old < task.variables.size(); ++old) {
        Fluent kept{task.variables[old].fact, {}, task.variables[old].role, task.variables[old].gauge};
        auto& [variable, values] = places.emplace_back();
        for (std::uint32_t value = 0; value < task.variables[old].values.size(); ++value) {
            const bool stays = value == 0 || keeps_value({old, value});
            values.push_back(stays ? static_cast<std::uint32_t>(kept.values.size()) : Relaxation::nothing);
            if (stays) {
                kept.values.push_back(task.variables[old].values[value]);
            }
        }
        variable = kept.values.size() > 1 ? static_cast<std::uint32_t>(part.variables.size()) : Relaxation::nothing;
        if (kept.values.size() > 1) {
            part.variables.push_back(kept);
        }
    }
    return places;
}

/// Copies what of a task is kept.
Task copy_part(const Task& task, Formula goal, const std::function<bool(Atom)>& keeps_value,
               const std::function<bool(Formula)>& keeps_rule) {
    Task part;
    const Renumbering places = copy_variables(task, keeps_value, part);
    const auto renumbered = [&](Atom atom) {
        return Atom{places[atom.variable].first, places[atom.variable].second[atom.value]};
    };
    Substitution copy(task.formulas, part.formulas, [&](Atom old) {
        const Atom atom = renumbered(old);
        if (atom.value == Relaxation::nothing) {
            return impossible;
        }
        return atom.variable == Relaxation::nothing ? certain : part.atom(atom);
    });
    copy.replace_rule = [&](Formula rule) { return keeps_rule(rule) ? std::nullopt : std::optional(impossible); };
    part.goal = copy(goal);
    for (const Action& action : task.actions) {
        const auto is_kept = [&](const Effect& effect) {
            return renumbered(effect.sets).variable != Relaxation::nothing &&
                   renumbered(effect.sets).value != Relaxation::nothing;
        };
        const Formula needs = std::ranges::any_of(action.effects, is_kept) ? copy(action.needs) : impossible;
        Action kept{action.verb, action.cast, action.cost, needs, {}, action.placed};
        for (const Effect& effect : needs == impossible ? std::span<const Effect>() : action.effects) {
            const Formula when = is_kept(effect) ? copy(effect.when) : impossible;
            if (const Formula together = part.formulas.both(needs, when); together != impossible) {
                kept.effects.push_back({together == needs ? certain : when, renumbered(effect.sets)});
            }
        }
        part.actions.push_back(std::move(kept));
    }
    std::erase_if(part.actions, [](const Action& action) { return action.effects.empty(); });
    return part;
}

Task reachable_part(const Task& task, Formula goal, Effort& effort) {
    constexpr std::uint64_t work_of_a_copied_part = 400;
    std::uint64_t parts = task.formulas.size() + task.variables.size();
    std::ranges::for_each(task.actions, [&](const Action& action) { parts += action.effects.size() + 2; });
    effort.spend(parts * work_of_a_copied_part);
    const Relaxation relaxation(task);
    const std::vector<bool> reached = relaxation.reach();
    return copy_part(
        task, goal, [&](Atom atom) { return reached[relaxation.condition(atom)]; },
        [&](Formula rule) {
            return relaxation.condition(rule) == Relaxation::nothing || reached[relaxation.condition(rule)];
        });
}

/// A variable matters if the goal reads it, or an action does that sets one that matters.
Task without_the_idle(const Task& task) {
    std::vector<std::vector<std::pair<Formula, Formula>>> setters(task.variables.size());
    for (const Action& action : task.actions) {
        for (const Effect& effect : action.effects) {
            setters[effect.sets.variable].emplace_back(action.needs, effect.when);
        }
    }
    std::vector<bool> matters(task.variables.size());
    std::vector<bool> seen(task.formulas.size());
    for (std::vector<std::pair<Formula, Formula>> open{{task.goal, certain}}; !open.empty();) {
        const auto [needs, when] = open.back();
        open.pop_back();
        for (const Formula formula : {needs, when}) {
            task.formulas.visit_atoms(formula, seen, [&](Atom atom) {
                matters[atom.variable] = true;
                std::ranges::copy(std::exchange(setters[atom.variable], {}), std::back_inserter(open));
            });
        }
    }
    return copy_part(
        task, task.goal, [&](Atom atom) { return matters[atom.variable]; }, [](Formula /*rule*/) { return true; });
}

} // namespace

Task without_the_unreachable(const Task& task, Formula goal, Effort& effort) {
    Task narrowed = reachable_part(task, goal, effort);
    // Each value that goes may show that more can never hold.
    for (std::size_t before = task.actions.size(); narrowed.actions.size() < before;) {
        before = narrowed.actions.size();
        narrowed = reachable_part(narrowed, narrowed.goal, effort);
    }
    return narrowed;
}

Task narrow(const Task& task, Formula goal, Effort& effort) {
    return without_the_idle(without_the_unreachable(task, goal, effort));
}

} // namespace dramaturg
