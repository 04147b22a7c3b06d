#include "core/planner/formulas.h"

namespace dramaturg {
namespace {

constexpr std::uint64_t work_of_a_part = 40;

} // namespace

Formula Formulas::add(Node node) {
    nodes_.push_back(std::move(node));
    return {static_cast<std::uint32_t>((nodes_.size() - 1) << 1U)};
}

Formula Formulas::atom(Atom atom, std::size_t range) {
    if (range < 2) {
        return certain;
    }
    work_ += work_of_a_part;
    const bool is_other_side = range == 2 && atom.value == 0;
    atom.value = is_other_side ? 1 : atom.value;
    Formula& known = atoms_[{atom.variable, atom.value}];
    known = known == certain ? add({Kind::atom, atom}) : known;
    return known.negated_if(is_other_side);
}

/// Drops "is not this value" where another value is asked for. Returns false if two values are.
bool Formulas::resolve_atoms(Few<Formula, 4>& parts) const {
    Few<std::uint32_t> decided;
    for (const Formula part : parts) {
        if ((*this)[part].kind == Kind::atom && !part.is_negated()) {
            decided.push_back((*this)[part].atom.variable);
        }
    }
    std::ranges::sort(decided);
    const auto is_implied = [&](Formula part) {
        return part.is_negated() && (*this)[part].kind == Kind::atom &&
               std::ranges::binary_search(decided, (*this)[part].atom.variable);
    };
    parts.erase(std::ranges::remove_if(parts, is_implied).begin(), parts.end());
    return std::ranges::adjacent_find(decided) == decided.end();
}

Formula Formulas::all(std::span<const Formula> parts) {
    Few<Formula, 4> flat;
    for (const Formula part : parts) {
        if (part == impossible) {
            return impossible;
        }
        if (!part.is_negated() && (*this)[part].kind == Kind::all) {
            flat.insert(flat.end(), (*this)[part].parts.begin(), (*this)[part].parts.end());
        } else if (part != certain) {
            flat.push_back(part);
        }
    }
    work_ += (flat.size() + 2) * work_of_a_part;
    std::ranges::sort(flat);
    flat.erase(std::ranges::unique(flat).begin(), flat.end());
    if (std::ranges::adjacent_find(flat, {}, &Formula::node) != flat.end() || !resolve_atoms(flat)) {
        return impossible;
    }
    const auto denies_the_rest = [&](Formula part) {
        return part.is_negated() && (*this)[part].kind == Kind::all && std::ranges::includes(flat, (*this)[part].parts);
    };
    if (flat.size() > 2 && std::ranges::any_of(flat, denies_the_rest)) {
        return impossible;
    }
    if (flat.size() < 2) {
        return flat.empty() ? certain : flat[0];
    }
    Formula& known = junctions_[flat];
    return known = known == certain ? add({Kind::all, {}, flat}) : known;
}

Formula Formulas::any(std::span<const Formula> parts) {
    Few<Formula> negated;
    std::ranges::transform(parts, std::back_inserter(negated), [](Formula part) { return !part; });
    return !all(negated);
}

Formula Formulas::both(Formula a, Formula b) {
    if (a == certain || b == impossible) {
        return b;
    }
    return b == certain || a == impossible ? a : all(std::array{a, b});
}

Formula Formulas::rule() { return rules_.emplace_back(add({Kind::rule, {}, {impossible}})); }

void Formulas::define(Formula rule, Formula body, std::uint32_t stratum) {
    nodes_[rule.node()].parts = {body};
    nodes_[rule.node()].stratum = stratum;
}

Few<Formula, 4> Formulas::conjuncts(Formula formula) const {
    if (!formula.is_negated() && (*this)[formula].kind == Kind::all) {
        return (*this)[formula].parts;
    }
    return formula == certain ? Few<Formula, 4>() : Few<Formula, 4>{formula};
}

void Formulas::visit_atoms(Formula formula, std::vector<bool>& seen, const std::function<void(Atom)>& visit) const {
    for (std::vector<Formula> open{formula}; !open.empty();) {
        const Formula next = open.back();
        open.pop_back();
        if (!seen[next.node()]) {
            seen[next.node()] = true;
            if ((*this)[next].kind == Kind::atom) {
                visit((*this)[next].atom);
            }
            open.insert(open.end(), (*this)[next].parts.begin(), (*this)[next].parts.end());
        }
    }
}

Formula Substitution::operator()(Formula formula) {
    const Formula made = remake(formula);
    // A chain of rules may be too long to follow on the machine's stack.
    while (!undefined_.empty()) {
        const Formula rule = undefined_.back();
        undefined_.pop_back();
        const Formula body = remake(from_[rule].parts[0]);
        into_.define(made_.at(rule.node()), body, from_[rule].stratum);
    }
    return made;
}

Formula Substitution::remake(Formula formula) {
    if (const auto known = made_.find(formula.node()); known != made_.end()) {
        return known->second.negated_if(formula.is_negated());
    }
    const Formula plain = formula.negated_if(formula.is_negated());
    Formulas::Node node = from_[formula];
    Formula made = certain;
    if (node.kind == Formulas::Kind::atom) {
        made = replace_(node.atom);
    } else if (node.kind == Formulas::Kind::all) {
        std::ranges::transform(node.parts, node.parts.begin(), [this](Formula part) { return remake(part); });
        made = into_.all(node.parts);
    } else if (node.kind == Formulas::Kind::rule) {
        const std::optional<Formula> given = replace_rule ? replace_rule(plain) : std::nullopt;
        made = given ? *given : into_.rule();
        if (!given) {
            undefined_.push_back(plain);
        }
    }
    return (made_[formula.node()] = made).negated_if(formula.is_negated());
}

} // namespace dramaturg
