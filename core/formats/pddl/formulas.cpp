#include "core/formats/pddl/formulas.h"

#include "core/syntax/decimal.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <ranges>

namespace dramaturg::pddl {
namespace {

struct Construct {
    std::string_view name;
    std::string_view kind;
};

constexpr auto refused_constructs = std::to_array<Construct>({
    {"or", "a disjunction"},
    {"imply", "an implication"},
    {"exists", "a quantifier"},
    {"forall", "a quantifier"},
    {"when", "a conditional effect"},
    {"preference", "a soft condition"},
    {"oneof", "an uncertain effect"},
    {"probabilistic", "an uncertain effect"},
    {"<", "a numeric comparison"},
    {"<=", "a numeric comparison"},
    {">", "a numeric comparison"},
    {">=", "a numeric comparison"},
    {"increase", "a change to a numeric fluent"},
    {"decrease", "a change to a numeric fluent"},
    {"assign", "a change to a numeric fluent"},
    {"scale-up", "a change to a numeric fluent"},
    {"scale-down", "a change to a numeric fluent"},
    {"+", "arithmetic"},
    {"-", "arithmetic"},
    {"*", "arithmetic"},
    {"/", "arithmetic"},
});

constexpr double largest_number = 1e15;

void refuse_if_construct(const Form& form) {
    const auto found = std::ranges::find(refused_constructs, form.head(), &Construct::name);
    if (found != refused_constructs.end()) {
        refuse_construct(form.place, found->name, found->kind);
    }
}

std::optional<double> number_in(const Form& form) {
    std::string_view rest = form.word;
    const std::optional<double> number = take_decimal(rest);
    return number && rest.empty() && std::isfinite(*number) ? number : std::nullopt;
}

void check_cost(double cost, Place place) {
    if (cost < 0 || cost > largest_number) {
        refuse(place, fmt::format("A cost cannot be negative, or above {:.0f}.", largest_number));
    }
}

void require_parts(const Form& form, std::size_t count) {
    if (form.rest().size() != count) {
        refuse(form.place,
               fmt::format("“{}” takes {} argument{}, but is given {} here.", form.is_list() ? form.head() : form.word,
                           count, count == 1 ? "" : "s", form.rest().size()));
    }
}

/// Visits what is left when every “and” is opened and every “()” dropped.
template <class Visit> void for_each_conjunct(const Form& form, const Visit& visit) {
    if (form.head() == "and") {
        for (const Form& part : form.rest()) {
            for_each_conjunct(part, visit);
        }
    } else if (!form.is_list() || !form.items.empty()) {
        visit(form);
    }
}

Indexes objects_in(const Atom& atom) {
    const auto objects = atom.terms | std::views::transform(&Term::index);
    return {objects.begin(), objects.end()};
}

} // namespace

std::pair<Index, bool> Names::declare(const std::string& name) {
    const auto [entry, is_new] = places_.try_emplace(name, static_cast<Index>(places_.size()));
    return {entry->second, is_new};
}

Index Names::find(const Form& name) const {
    if (name.is_list()) {
        refuse_instead_of(name, "a name");
    }
    const auto found = places_.find(name.word);
    if (found == places_.end()) {
        refuse(name.place, fmt::format("No {} called “{}” is declared.", noun_, name.word));
    }
    return found->second;
}

void refuse_construct(Place place, std::string_view name, std::string_view kind) {
    refuse(place, fmt::format("“{}” is {}, which cannot be imported. Dramaturg reads STRIPS with types, negative "
                              "conditions, equality and action costs.",
                              name, kind));
}

bool is_total_cost(const Form& form) {
    return form.word == "total-cost" || (form.head() == "total-cost" && form.items.size() == 1);
}

Atom Formulas::atom(const Form& form, const Names& names, const std::vector<Symbol>& symbols) const {
    Atom made{names.find(form.items.empty() ? form : form.items[0]), {}, form.place};
    require_parts(form, symbols[made.symbol].arity);
    for (const Form& term : form.rest()) {
        if (functions.has(std::string(term.head()))) {
            refuse_construct(term.place, term.head(), "a function used as an argument");
        }
        const bool is_parameter = term.word.starts_with('?');
        made.terms.push_back({is_parameter, (is_parameter ? parameters : objects).find(term)});
    }
    return made;
}

/// A domain may declare a predicate with the name of a construct, such as “assign”.
bool Formulas::is_predicate(const Form& form) const {
    return predicates.has(std::string(form.head())) && std::ranges::none_of(form.rest(), &Form::is_list);
}

Literal Formulas::literal(const Form& form) const {
    if (form.head().empty()) {
        refuse_instead_of(form, "a predicate in brackets");
    }
    if (form.head() == "not") {
        require_parts(form, 1);
        if (form.items[1].head() == "and") {
            refuse_construct(form.place, "(not (and …))", "a disjunction");
        }
        Literal inner = literal(form.items[1]);
        inner.holds = !inner.holds;
        return inner;
    }
    const auto is_numeric = [this](const Form& term) {
        return term.is_list() || (!objects.has(term.word) && (number_in(term) || functions.has(term.word)));
    };
    if (form.head() == "=" && std::ranges::any_of(form.rest(), is_numeric)) {
        refuse_construct(form.place, "=", "here a numeric comparison");
    }
    if (!is_predicate(form)) {
        refuse_if_construct(form);
    }
    return {atom(form, predicates, task_.predicates), true};
}

Literal Formulas::fact(const Form& form) const {
    Literal made = literal(form);
    if (made.symbol == equality) {
        refuse(made.place, "“=” between objects can be tested, but not made true or false.");
    }
    return made;
}

void Formulas::read_condition(const Form& form, std::vector<Literal>& literals) const {
    for_each_conjunct(form, [&](const Form& part) { literals.push_back(literal(part)); });
}

void Formulas::read_cost(const Form& form, Action& action) const {
    require_parts(form, 2);
    const Form& amount = form.items[2];
    if (const auto number = number_in(amount)) {
        check_cost(*number, amount.place);
        action.cost += *number;
        return;
    }
    if (is_total_cost(amount)) {
        refuse_construct(amount.place, "total-cost", "here a numeric fluent that is read");
    }
    refuse_if_construct(amount);
    action.cost_functions.push_back(atom(amount, functions, task_.functions));
}

void Formulas::read_effect(const Form& form, Action& action) {
    for_each_conjunct(form, [&](const Form& part) {
        if (part.head() == "increase" && part.items.size() > 1 && is_total_cost(part.items[1])) {
            read_cost(part, action);
        } else {
            task_.predicates[action.effects.emplace_back(fact(part)).symbol].changes = true;
        }
    });
}

void Formulas::read_starting_value(const Form& form) {
    require_parts(form, 2);
    const auto number = number_in(form.items[2]);
    if (!number) {
        refuse_instead_of(form.items[2], "a number");
    }
    if (is_total_cost(form.items[1])) {
        return;
    }
    const Atom given = atom(form.items[1], functions, task_.functions);
    Symbol& function = task_.functions[given.symbol];
    if (!function.is_cost) {
        return;
    }
    check_cost(*number, form.items[2].place);
    if (function.values.try_emplace(objects_in(given), *number).first->second != *number) {
        refuse(form.place, fmt::format("“{}” already has another value for these objects.", function.name));
    }
}

void Formulas::read_start(std::span<const Form> facts) {
    std::vector<Literal> denied;
    const auto read = [&](const Form& form) {
        if (form.head() == "=") {
            read_starting_value(form);
        } else if (form.head() == "at" && form.items.size() == 3 && form.items[2].is_list()) {
            refuse_construct(form.place, "at", "here a timed initial literal");
        } else if (Literal given = fact(form); given.holds) {
            task_.predicates[given.symbol].values[objects_in(given)] = 1;
        } else {
            denied.push_back(std::move(given));
        }
    };
    for (const Form& form : facts) {
        for_each_conjunct(form, read);
    }
    for (const Literal& given : denied) {
        if (task_.predicates[given.symbol].values.contains(objects_in(given))) {
            refuse(given.place, "“:init” gives this as both true and false.");
        }
    }
}

} // namespace dramaturg::pddl
