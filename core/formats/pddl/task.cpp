#include "core/formats/pddl/task.h"

#include <algorithm>
#include <array>

namespace dramaturg::pddl {

void Condition::add(Condition part) {
    if (part.kind == kind || (part.kind <= Kind::any && part.parts.size() == 1)) {
        std::ranges::for_each(part.parts, [this](Condition& inner) { add(std::move(inner)); });
    } else {
        parts.push_back(std::move(part));
    }
}

Condition Condition::negated() const {
    constexpr std::array opposites{Kind::any, Kind::all, Kind::literal, Kind::forall, Kind::exists};
    Condition opposite{opposites.at(static_cast<std::size_t>(kind)), {}, literal, variables};
    opposite.literal.holds = !literal.holds;
    std::ranges::transform(parts, std::back_inserter(opposite.parts), &Condition::negated);
    return opposite;
}

bool Condition::has_literal(const std::function<bool(const Literal&)>& fits) const {
    return kind == Kind::literal
               ? fits(literal)
               : std::ranges::any_of(parts, [&](const Condition& part) { return part.has_literal(fits); });
}

void Condition::visit_literals(const std::function<void(const Literal&)>& visit) const {
    if (kind == Kind::literal) {
        visit(literal);
    }
    std::ranges::for_each(parts, [&](const Condition& part) { part.visit_literals(visit); });
}

bool Condition::mentions(Index variable) const {
    return has_literal([&](const Literal& one) { return std::ranges::count(one.terms, Term{true, variable}) > 0; });
}

Indexes Task::objects_of(const Indexes& wanted) const {
    Indexes found;
    for (Index object = 0; object < objects.size(); ++object) {
        const auto has_type = [&](Index type) { return std::ranges::binary_search(objects[object].types, type); };
        if (std::ranges::any_of(wanted, has_type)) {
            found.push_back(object);
        }
    }
    return found;
}

} // namespace dramaturg::pddl
