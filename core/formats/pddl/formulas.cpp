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
/// Each of these is a few levels of a script, which may nest `max_nesting` deep.
constexpr std::size_t most_levels = 60;

void check_levels(std::size_t levels, Place place) {
    if (levels > most_levels) {
        refuse(place, fmt::format("This lies inside more than {} connectives and quantified variables, which is the "
                                  "limit.",
                                  most_levels));
    }
}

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

const Form& variables_of(const Form& quantifier) {
    require_parts(quantifier, 2);
    if (!quantifier.items[1].is_list()) {
        refuse_instead_of(quantifier.items[1], "some variables in brackets");
    }
    return quantifier.items[1];
}

Indexes objects_in(const Atom& atom) {
    const auto objects = atom.terms | std::views::transform(&Term::index);
    return {objects.begin(), objects.end()};
}

} // namespace

void refuse_construct(Place place, std::string_view name, std::string_view kind) {
    refuse(place, fmt::format("“{}” is {}, which cannot be imported. Dramaturg reads STRIPS and ADL, with derived "
                              "predicates and action costs.",
                              name, kind));
}

bool is_total_cost(const Form& form) {
    return form.word == "total-cost" || (form.head() == "total-cost" && form.items.size() == 1);
}

void Formulas::pass_over_intentions(Place place) {
    declared_.warn(
        place,
        "intentions are not modelled. “:agents”, “intends” and “delegated” are passed over, so a plan may have a "
        "character act without a motive.");
}

Indexes Formulas::bind(std::span<const Form> forms) {
    Indexes added;
    for (Typed& variable : declared_.variables(forms)) {
        added.push_back(static_cast<Index>(schema_.variables.size()));
        schema_.variables.push_back(std::move(variable));
    }
    bound_.insert(bound_.end(), added.begin(), added.end());
    return added;
}

void Formulas::read_parameters(std::span<const Form> forms) {
    for (const Index added : bind(forms)) {
        const Typed& parameter = schema_.variables[added];
        const auto is_namesake = [&](Index other) { return schema_.variables[other].name == parameter.name; };
        if (std::ranges::any_of(schema_.parameters, is_namesake)) {
            refuse(parameter.place, fmt::format("There is already a parameter called “{}”.", parameter.name));
        }
        schema_.parameters.push_back(added);
    }
}

Term Formulas::term(const Form& form) {
    if (declared_.functions.has(std::string(form.head()))) {
        refuse_construct(form.place, form.head(), "a function used as an argument");
    }
    if (!form.word.starts_with('?')) {
        return {false, declared_.object(form)};
    }
    const auto found = std::ranges::find_if(
        bound_ | std::views::reverse, [&](Index variable) { return schema_.variables[variable].name == form.word; });
    if (found == bound_.rend()) {
        refuse(form.place, fmt::format("No parameter called “{}” is declared.", form.word));
    }
    return {true, *found};
}

Atom Formulas::atom(const Form& form, const Names& names, const std::vector<Symbol>& symbols) {
    Atom made{names.find(form.items.empty() ? form : form.items[0]), {}, form.place};
    require_parts(form, symbols[made.symbol].arity);
    std::ranges::transform(form.rest(), std::back_inserter(made.terms), [this](const Form& one) { return term(one); });
    return made;
}

/// A domain may declare a predicate with the name of a construct, such as “assign”.
bool Formulas::is_predicate(const Form& form) const {
    return declared_.predicates.has(std::string(form.head())) && std::ranges::none_of(form.rest(), &Form::is_list);
}

std::string_view Formulas::keyword(const Form& form) const { return is_predicate(form) ? "" : form.head(); }

bool Formulas::is_intention(const Form& form) const {
    const std::string_view word = task_.has_intentions ? form.head() : keyword(form);
    return word == "intends" || word == "delegated" ||
           (form.head() == "not" && form.items.size() == 2 && is_intention(form.items[1]));
}

Literal Formulas::literal(const Form& form) {
    if (form.head().empty()) {
        refuse_instead_of(form, "a predicate in brackets");
    }
    if (form.head() == "not") {
        require_parts(form, 1);
        Literal inner = literal(form.items[1]);
        inner.holds = !inner.holds;
        return inner;
    }
    // A number alone may be an object's name.
    const auto is_numeric = [this](const Form& one) {
        return one.is_list() || (!declared_.objects.has(one.word) && declared_.functions.has(one.word));
    };
    if (form.head() == "=" && std::ranges::any_of(form.rest(), is_numeric)) {
        refuse_construct(form.place, "=", "here a numeric comparison");
    }
    if (std::ranges::count(std::to_array<std::string_view>({"and", "or", "imply", "exists", "forall", "when"}),
                           keyword(form)) > 0) {
        refuse_instead_of(form, "a predicate");
    }
    if (!is_predicate(form)) {
        refuse_if_construct(form);
        declared_.use_type_as_predicate(std::string(form.head()));
    }
    return {atom(form, declared_.predicates, task_.predicates), true};
}

Literal Formulas::fact(const Form& form) {
    Literal made = literal(form);
    if (made.symbol == equality) {
        refuse(made.place, "“=” between objects can be tested, but not made true or false.");
    }
    if (const Symbol& predicate = task_.predicates[made.symbol]; predicate.is_derived) {
        refuse(made.place,
               fmt::format("“{}” is derived, so it can be tested, but not made true or false.", predicate.name));
    }
    return made;
}

/// With `holds` false it gives the negation. An intention counts as whatever is asked of it.
Condition Formulas::condition(const Form& form, bool holds, std::size_t depth) {
    using Kind = Condition::Kind;
    check_levels(depth, form.place);
    const std::string_view word = keyword(form);
    if (is_intention(form)) {
        pass_over_intentions(form.place);
        return {};
    }
    if (word == "not") {
        require_parts(form, 1);
        return condition(form.items[1], !holds, depth);
    }
    if (word == "exists" || word == "forall") {
        return quantified(form, holds, depth);
    }
    const bool is_either = word == "or" || word == "imply";
    if (!is_either && word != "and" && !(form.is_list() && form.items.empty())) {
        Condition made{Kind::literal, {}, literal(form)};
        made.literal.holds = made.literal.holds == holds;
        return made;
    }
    if (word == "imply") {
        require_parts(form, 2);
    }
    Condition made{is_either == holds ? Kind::any : Kind::all};
    for (const Form& part : form.rest()) {
        const bool is_premise = word == "imply" && &part == form.rest().data();
        made.add(condition(part, holds != is_premise, depth + (keyword(part) == word ? 0 : 1)));
    }
    return made.parts.size() == 1 ? std::move(made.parts[0]) : std::move(made);
}

Condition Formulas::quantified(const Form& form, bool holds, std::size_t depth) {
    const std::size_t outer = bound_.size();
    Condition made{(form.head() == "exists") == holds ? Condition::Kind::exists : Condition::Kind::forall};
    made.variables = bind(variables_of(form).items);
    Condition body = condition(form.items[2], holds, depth + made.variables.size());
    bound_.resize(outer);
    if (made.variables.empty()) {
        return body;
    }
    if (body.kind == made.kind) {
        body.variables.insert(body.variables.begin(), made.variables.begin(), made.variables.end());
        return body;
    }
    made.parts.push_back(std::move(body));
    return made;
}

void Formulas::read_cost(const Form& form, Action* action) {
    require_parts(form, 2);
    if (action == nullptr) {
        refuse_construct(form.place, "increase", "here a cost inside “when”, “forall” or an axiom");
    }
    const Form& amount = form.items[2];
    if (const auto number = number_in(amount)) {
        check_cost(*number, amount.place);
        action->cost += *number;
        return;
    }
    if (is_total_cost(amount)) {
        refuse_construct(amount.place, "total-cost", "here a numeric fluent that is read");
    }
    refuse_if_construct(amount);
    action->cost_functions.push_back(atom(amount, declared_.functions, task_.functions));
}

void Formulas::read_effect(const Form& form, Action* action) { read_effect(form, {}, action); }

/// `effect` has the variables and the condition of what the form lies in.
void Formulas::read_effect(const Form& form, Effect effect, Action* action) {
    std::vector<Literal> literals;
    const std::size_t place = schema_.effects.size();
    for_each_conjunct(form, [&](const Form& part) {
        if (part.head() == "increase" && part.items.size() > 1 && is_total_cost(part.items[1])) {
            read_cost(part, action);
        } else if (is_intention(part)) {
            pass_over_intentions(part.place);
        } else if (keyword(part) == "forall" || keyword(part) == "when") {
            read_inner_effect(part, effect);
        } else {
            literals.push_back(fact(part));
        }
    });
    if (!literals.empty()) {
        effect.literals = std::move(literals);
        schema_.effects.insert(schema_.effects.begin() + static_cast<std::ptrdiff_t>(place), std::move(effect));
    }
}

void Formulas::read_inner_effect(const Form& form, const Effect& outer) {
    const std::size_t known = bound_.size();
    Effect inner = outer;
    require_parts(form, 2);
    if (form.head() == "when") {
        inner.when.add(condition(form.items[1], true, inner.variables.size()));
    } else {
        std::ranges::copy(bind(variables_of(form).items), std::back_inserter(inner.variables));
        check_levels(inner.variables.size(), form.place);
    }
    read_effect(form.items[2], std::move(inner), nullptr);
    bound_.resize(known);
}

void Formulas::read_starting_value(const Form& form) {
    require_parts(form, 2);
    // Files that a translator wrote say that each object is itself.
    if (declared_.objects.has(form.items[1].word) && form.items[1].word == form.items[2].word) {
        return;
    }
    const auto number = number_in(form.items[2]);
    if (!number) {
        refuse_instead_of(form.items[2], "a number");
    }
    if (is_total_cost(form.items[1])) {
        return;
    }
    const Atom given = atom(form.items[1], declared_.functions, task_.functions);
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
        } else if (is_intention(form)) {
            pass_over_intentions(form.place);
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
