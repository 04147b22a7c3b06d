#include "core/planner/task.h"

namespace dramaturg {

Standing::Standing(const Task& task)
    : task_(task), values_(task.variables.size()), rules_(task.formulas.rules().rbegin(), task.formulas.rules().rend()),
      truths_(task.formulas.size()) {
    std::ranges::stable_sort(rules_, {}, [&](Formula rule) { return task.formulas[rule].stratum; });
}

std::vector<std::uint32_t>& Standing::change() {
    ++round_;
    are_rules_settled_ = rules_.empty();
    return values_;
}

bool Standing::holds(Formula formula) {
    if (!are_rules_settled_) {
        settle_rules();
    }
    return work_out(formula);
}

bool Standing::work_out(Formula formula) {
    const Formulas::Node& node = task_.formulas[formula];
    if (node.kind == Formulas::Kind::atom) {
        return (values_[node.atom.variable] == node.atom.value) != formula.is_negated();
    }
    std::uint64_t& truth = truths_[formula.node()];
    if (node.kind != Formulas::Kind::rule && truth >> 1U != round_) {
        truth = (round_ << 1U) |
                (std::ranges::all_of(node.parts, [this](Formula part) { return work_out(part); }) ? 1U : 0U);
    }
    return ((truth & 1U) != 0) != formula.is_negated();
}

/// Each stratum starts out false, and is gone through until nothing more turns true.
void Standing::settle_rules() {
    const Formulas& formulas = task_.formulas;
    std::ranges::for_each(rules_, [this](Formula rule) { truths_[rule.node()] = 0; });
    for (auto first = rules_.begin(); first != rules_.end();) {
        const auto last = std::find_if(
            first, rules_.end(), [&](Formula rule) { return formulas[rule].stratum != formulas[*first].stratum; });
        for (std::uint64_t before = 0; before != round_;) {
            before = round_;
            for (const Formula rule : std::span(first, last)) {
                if (truths_[rule.node()] == 0 && work_out(formulas[rule].parts[0])) {
                    truths_[rule.node()] = 1;
                    ++round_;
                }
            }
        }
        first = last;
    }
    are_rules_settled_ = true;
}

Few<Atom> Standing::outcome(const Action& action) {
    Few<Atom> atoms;
    for (const Effect& effect : action.effects) {
        if (effect.when == certain || holds(effect.when)) {
            atoms.push_back(effect.sets);
        }
    }
    return atoms;
}

bool Standing::take(const Action& action) {
    if (!holds(action.needs)) {
        return false;
    }
    for (const Atom atom : outcome(action)) {
        change()[atom.variable] = atom.value;
    }
    return true;
}

} // namespace dramaturg
