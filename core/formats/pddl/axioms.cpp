#include "core/formats/pddl/axioms.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace dramaturg::pddl {
namespace {

constexpr std::size_t most_passes = 4;

/// The one fact that an axiom makes true; null if it does anything else, or asks that this predicate be false.
const Literal* definiendum(const Schema& axiom) {
    if (axiom.effects.size() != 1) {
        return nullptr;
    }
    const Effect& effect = axiom.effects[0];
    const Literal& head = effect.literals[0];
    const auto denies_it = [&](const Literal& one) { return one.symbol == head.symbol && !one.holds; };
    const bool is_plain = effect.variables.empty() && effect.when.parts.empty() && effect.literals.size() == 1;
    return is_plain && head.holds && !axiom.condition.has_literal(denies_it) ? &head : nullptr;
}

/// The parameters are the head's, and the axiom's other variables are quantified.
Derivation to_derivation(const Schema& axiom, const Literal& head) {
    Derivation made{{axiom.place, axiom.variables, {}, {}, {}}, head.symbol};
    Condition body = axiom.condition;
    for (const Term term : head.terms) {
        if (term.is_variable && std::ranges::count(made.parameters, term.index) == 0) {
            made.parameters.push_back(term.index);
            continue;
        }
        made.parameters.push_back(static_cast<Index>(made.variables.size()));
        made.variables.push_back({"?it", head.place, {object_type}});
        body.add({Condition::Kind::literal, {}, {{equality, {{true, made.parameters.back()}, term}, head.place}}});
    }
    Indexes others = axiom.parameters;
    std::erase_if(others, [&](Index variable) { return std::ranges::count(made.parameters, variable) > 0; });
    made.condition.add(others.empty() ? body : Condition{Condition::Kind::exists, {body}, {}, others});
    return made;
}

void note_changes(Task& task, const Schema& schema) {
    for (const Index predicate : predicates_set_by(schema.effects)) {
        task.predicates[predicate].changes = true;
    }
}

void derive_from_axioms(Task& task) {
    for (const Schema& axiom : task.axioms) {
        if (definiendum(axiom) == nullptr) {
            note_changes(task, axiom);
        }
    }
    std::erase_if(task.axioms, [&](const Schema& axiom) {
        const Literal* head = definiendum(axiom);
        if (head == nullptr || task.predicates[head->symbol].changes || !task.predicates[head->symbol].values.empty()) {
            return false;
        }
        task.predicates[head->symbol].is_derived = true;
        task.derivations.push_back(to_derivation(axiom, *head));
        return true;
    });
}

/// Which derived predicates each is worked out from.
class Dependence {
public:
    explicit Dependence(const Task& task) : task_(task), sources_(task.predicates.size()) {
        for (const Derivation& derivation : task.derivations) {
            derivation.condition.visit_literals([&](const Literal& literal) {
                if (task.predicates[literal.symbol].is_derived) {
                    sources_[derivation.predicate].insert(literal.symbol);
                }
            });
        }
    }

    void check(Condition& condition, Index defined) const {
        const auto leads_back = [&](const Literal& literal) { return leads(literal.symbol, defined); };
        if (condition.kind == Condition::Kind::literal && !condition.literal.holds && leads_back(condition.literal)) {
            refuse(condition.literal.place,
                   fmt::format("“{}” is derived from its own negation here, so it may have no value.",
                               task_.predicates[defined].name));
        }
        condition.is_spelled_out = condition.kind == Condition::Kind::forall && condition.has_literal(leads_back);
        std::ranges::for_each(condition.parts, [&](Condition& part) { check(part, defined); });
    }

private:
    [[nodiscard]] bool leads(Index from, Index to) const {
        std::set<Index> seen{from};
        for (Indexes open{from}; !open.empty() && !seen.contains(to);) {
            const std::set<Index>& next = sources_[open.back()];
            open.pop_back();
            std::ranges::copy_if(next, std::back_inserter(open), [&](Index one) { return seen.insert(one).second; });
        }
        return seen.contains(to);
    }

    const Task& task_;
    std::vector<std::set<Index>> sources_;
};

/// Whether an effect reads one of some predicates, other than to see whether it has been done already.
bool follows_from(const Task& task, const Effect& effect, const std::set<Index>& predicates) {
    return effect.when.has_literal([&](const Literal& read) {
        const auto is_same = [&](const Literal& set) { return set.symbol == read.symbol && set.terms == read.terms; };
        return task.predicates[read.symbol].is_derived ||
               (predicates.contains(read.symbol) && std::ranges::none_of(effect.literals, is_same));
    });
}

} // namespace

std::set<Index> predicates_set_by(std::span<const Effect> effects) {
    std::set<Index> predicates;
    for (const Effect& effect : effects) {
        std::ranges::transform(effect.literals, std::inserter(predicates, predicates.end()), &Literal::symbol);
    }
    return predicates;
}

bool may_read(const Task& task, const Condition& condition, const std::set<Index>& predicates) {
    return condition.has_literal([&](const Literal& read) {
        return predicates.contains(read.symbol) || task.predicates[read.symbol].is_derived;
    });
}

void settle_axioms(Task& task, bool is_narrative) {
    std::ranges::for_each(task.actions, [&](const Action& action) { note_changes(task, action); });
    if (!is_narrative) {
        derive_from_axioms(task);
    }
    std::erase_if(task.axioms, [](const Schema& axiom) { return axiom.effects.empty(); });
    for (Schema& axiom : task.axioms) {
        note_changes(task, axiom);
        for (Effect& effect : axiom.effects) {
            effect.variables.insert(effect.variables.begin(), axiom.parameters.begin(), axiom.parameters.end());
            effect.when.add(axiom.condition);
        }
        axiom.parameters.clear();
        axiom.condition = {};
    }
    const Dependence dependence(task);
    for (Derivation& derivation : task.derivations) {
        task.predicates[derivation.predicate].changes = true;
        dependence.check(derivation.condition, derivation.predicate);
    }
    if (const std::size_t passes = passes_of_axioms(task); passes > 0) {
        task.warnings.push_back(fmt::format(
            "Each “:axiom” is taken as a change that follows by itself, at the start and after each action.{}",
            passes == 1
                ? ""
                : fmt::format(" They are gone through {} times, so a longer chain of them is cut short.", passes)));
    }
}

std::size_t passes_of_axioms(const Task& task) {
    std::set<Index> set_later;
    for (const Schema& axiom : std::views::reverse(task.axioms)) {
        set_later.merge(predicates_set_by(axiom.effects));
        if (std::ranges::any_of(axiom.effects, [&](const Effect& one) { return follows_from(task, one, set_later); })) {
            return most_passes;
        }
    }
    return task.axioms.empty() ? 0 : 1;
}

bool concerns_axioms(const Task& task, const Action& action) {
    const std::set<Index> changed = predicates_set_by(action.effects);
    const auto is_concerned = [&](const Effect& effect) {
        return may_read(task, effect.when, changed) ||
               std::ranges::any_of(effect.literals, [&](const Literal& set) { return changed.contains(set.symbol); });
    };
    return std::ranges::any_of(task.axioms,
                               [&](const Schema& axiom) { return std::ranges::any_of(axiom.effects, is_concerned); });
}

} // namespace dramaturg::pddl
