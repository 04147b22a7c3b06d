#pragma once

#include "core/formats/pddl/forms.h"

#include <functional>
#include <map>
#include <optional>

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
    /// Some effect names it, or it is derived.
    bool changes = false;
    bool is_derived = false;
    /// Some action's cost names it. Any other function has no values, and is left out of the world.
    bool is_cost = false;
    /// If it is a type that is used as a predicate: that type.
    std::optional<Index> type = std::nullopt;
    /// Its starting values, by the objects that they are for. A predicate lists only what is true, as 1.
    std::map<Indexes, double> values = {};
};

struct Term {
    /// Whether `index` is among the schema's variables, or else among the objects.
    bool is_variable = false;
    Index index = 0;

    friend bool operator==(Term, Term) = default;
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

/// Only its literals are negated. An `all` has no `all` among its parts, nor an `any` an `any`.
struct Condition {
    enum class Kind : std::uint8_t { all, any, literal, exists, forall };

    Kind kind = Kind::all;
    /// A quantifier has one.
    std::vector<Condition> parts = {};
    Literal literal = {};
    Indexes variables = {};
    /// Whether a `forall` leads back to the derived predicate that it defines, so that a script must name each object.
    bool is_spelled_out = false;

    /// Adds a part to an `all` or an `any`.
    void add(Condition part);
    [[nodiscard]] Condition negated() const;
    /// What must all hold for it to.
    [[nodiscard]] std::span<const Condition> conjuncts() const {
        return kind == Kind::all ? std::span(parts) : std::span(this, 1);
    }
    [[nodiscard]] bool has_literal(const std::function<bool(const Literal&)>& fits) const;
    void visit_literals(const std::function<void(const Literal&)>& visit) const;
    [[nodiscard]] bool mentions(Index variable) const;
};

/// What is made true and false for each value of some variables for which a condition holds.
struct Effect {
    Indexes variables;
    Condition when;
    std::vector<Literal> literals = {};
};

/// What an action, an axiom and the goal have in common.
struct Schema {
    Place place;
    /// Its parameters, and those of its quantifiers.
    std::vector<Typed> variables;
    Indexes parameters;
    Condition condition;
    std::vector<Effect> effects;
};

struct Action : Schema {
    std::string name;
    /// It costs this much, and the value of each of `cost_functions`.
    double cost = 0;
    std::vector<Atom> cost_functions;
};

/// One way for a derived predicate to hold of the parameters.
struct Derivation : Schema {
    Index predicate = 0;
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
    std::vector<Derivation> derivations;
    /// Those that are no derivation. Their effects take place at the start, and after each action.
    std::vector<Schema> axioms;
    Schema goal;
    /// Whether the domain requires “:intentionality”, so that “intends” is no predicate even if it is declared.
    bool has_intentions = false;
    /// What was assumed or passed over, each as a sentence.
    std::vector<std::string> warnings;

    /// The objects that a variable can stand for.
    [[nodiscard]] Indexes objects_of(const Indexes& wanted) const;
};

/// The actor and the stage count as things too.
inline constexpr std::size_t things_besides_props = 2;

} // namespace dramaturg::pddl
