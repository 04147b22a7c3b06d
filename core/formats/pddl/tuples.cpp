#include "core/formats/pddl/tuples.h"

#include "core/world/compile/compile.h"

#include <fmt/core.h>

#include <algorithm>

namespace dramaturg::pddl {

Tuples::Tuples(const Task& task) : task_(task) {
    for (const Symbol& predicate : task.predicates) {
        add_starting(predicate);
    }
    for (const Symbol& function : task.functions) {
        add_starting(function);
    }
    for (const Action& action : task.actions) {
        add_schema(action);
        for (const Atom& cost : action.cost_functions) {
            add_all(cost, task.functions[cost.symbol], action);
        }
    }
    std::ranges::for_each(task.derivations, [this](const Schema& schema) { add_schema(schema); });
    std::ranges::for_each(task.axioms, [this](const Schema& schema) { add_schema(schema); });
    add_schema(task.goal);
}

void Tuples::add_schema(const Schema& schema) {
    const auto add_literal = [&](const Literal& literal) {
        add_all(literal, task_.predicates[literal.symbol], schema);
    };
    for (const Effect& effect : schema.effects) {
        std::ranges::for_each(effect.literals, add_literal);
        effect.when.visit_literals(add_literal);
    }
    schema.condition.visit_literals(add_literal);
}

Index Tuples::leading(const Indexes& objects) const {
    Index prop = objects[0];
    for (std::size_t place = 1; place + 1 < objects.size(); ++place) {
        prop = props_.at({prop, objects[place]});
    }
    return prop;
}

bool Tuples::may_lack_pair(const Atom& atom, const Symbol& symbol) {
    return !symbol.changes && atom.terms.size() > 2 &&
           std::any_of(atom.terms.begin(), atom.terms.end() - 1, [](Term term) { return term.is_variable; });
}

Index Tuples::add(Pair pair, const Symbol& symbol, Place place) {
    const auto [entry, is_new] = props_.try_emplace(pair, static_cast<Index>(task_.objects.size() + pairs_.size()));
    if (is_new) {
        pairs_.push_back(pair);
    }
    if (task_.objects.size() + pairs_.size() + things_besides_props > max_things) {
        refuse(place, fmt::format("“{}” has {} arguments, so it needs a prop for each combination of all but the "
                                  "last. That makes more than {} things, which is the limit.",
                                  symbol.name, symbol.arity, max_things));
    }
    return entry->second;
}

void Tuples::add_starting(const Symbol& symbol) {
    for (const auto& [objects, value] : symbol.values) {
        Index prop = objects.empty() ? 0 : objects[0];
        for (std::size_t place = 1; place + 1 < objects.size(); ++place) {
            prop = add({prop, objects[place]}, symbol, task_.place);
        }
    }
}

void Tuples::add_all(const Atom& atom, const Symbol& symbol, const Schema& schema) {
    if (atom.terms.size() <= 2 || symbol.is_derived || may_lack_pair(atom, symbol)) {
        return;
    }
    std::vector<Range> ranges;
    std::transform(atom.terms.begin(), atom.terms.end() - 1, std::back_inserter(ranges),
                   [&](Term term) { return range_of(term, schema); });
    if (!covered_.insert(ranges).second) {
        return;
    }
    Indexes props = objects_in(ranges[0]);
    for (const Range& range : std::span(ranges).subspan(1)) {
        const Indexes& objects = objects_in(range);
        Indexes longer;
        for (const Index prop : props) {
            for (const Index object : objects) {
                longer.push_back(add({prop, object}, symbol, atom.place));
            }
        }
        props = std::move(longer);
    }
}

/// An untyped domain says with unary predicates what a typed one says with types.
Tuples::Range Tuples::range_of(Term term, const Schema& schema) const {
    if (!term.is_variable) {
        return {{term.index}, {}, {}};
    }
    Range range{{}, schema.variables[term.index].types, {}};
    for (const Condition& part : schema.condition.conjuncts()) {
        if (const Literal& literal = part.literal; part.kind == Condition::Kind::literal && literal.holds &&
                                                   !task_.predicates[literal.symbol].changes &&
                                                   literal.terms == std::vector{term}) {
            range.predicates.push_back(literal.symbol);
        }
    }
    return range;
}

const Indexes& Tuples::objects_in(const Range& range) {
    const auto [entry, is_new] = ranges_.try_emplace(range, range.object);
    for (const Index object : is_new ? task_.objects_of(range.types) : Indexes()) {
        const auto holds = [&](Index predicate) { return task_.predicates[predicate].values.contains({object}); };
        if (std::ranges::all_of(range.predicates, holds)) {
            entry->second.push_back(object);
        }
    }
    return entry->second;
}

} // namespace dramaturg::pddl
