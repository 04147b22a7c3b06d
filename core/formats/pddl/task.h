#pragma once

#include "core/formats/pddl/forms.h"

#include <map>

// A domain and a problem with every name resolved to a place in one of the task's lists.
namespace dramaturg::pddl {

using Index = std::uint32_t;
using Indexes = std::vector<Index>;

/// The type that every object has.
inline constexpr Index object_type = 0;
/// The predicate “=”.
inline constexpr Index equality = 0;

/// A type with its parents, an object with its types, or a parameter with the types of which it needs one.
struct Typed {
    std::string name;
    Place place;
    Indexes types;
};

/// A predicate or a numeric function.
struct Symbol {
    std::string name;
    std::size_t arity = 0;
    /// Some action's effect names it.
    bool changes = false;
    /// Some action's cost names it. Any other function has no values, and is left out of the world.
    bool is_cost = false;
    /// Its starting values, by the objects that they are for. A predicate lists only what is true, as 1.
    std::map<Indexes, double> values = {};
};

struct Term {
    /// Whether `index` is among the action's parameters, or else among the objects.
    bool is_parameter = false;
    Index index = 0;
};

/// A predicate or a function with its arguments.
struct Atom {
    Index symbol = 0;
    std::vector<Term> terms;
    Place place;
};

struct Literal : Atom {
    bool holds = true;
};

struct Action {
    std::string name;
    std::vector<Typed> parameters;
    std::vector<Literal> conditions;
    std::vector<Literal> effects;
    /// It costs this much, and the value of each of `cost_functions`.
    double cost = 0;
    std::vector<Atom> cost_functions;
};

struct Task {
    std::string domain;
    std::string problem;
    /// Of the problem's “define”.
    Place place;
    std::vector<Typed> types{{"object", {}, {}}};
    /// The constants come first. Each has all its types, inherited ones too, in rising order.
    std::vector<Typed> objects;
    std::vector<Symbol> predicates{{"=", 2}};
    std::vector<Symbol> functions;
    std::vector<Action> actions;
    std::vector<Literal> goal;
};

/// The actor and the stage count as things too.
inline constexpr std::size_t things_besides_props = 2;

} // namespace dramaturg::pddl
