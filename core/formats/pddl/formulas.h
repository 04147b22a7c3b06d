#pragma once

#include "core/formats/pddl/task.h"

#include <unordered_map>

namespace dramaturg::pddl {

/// The declared names of one kind.
class Names {
public:
    explicit Names(std::string_view noun) : noun_(noun) {}

    /// The name's place, in order of declaration, and whether it is new.
    std::pair<Index, bool> declare(const std::string& name);
    [[nodiscard]] bool has(const std::string& name) const { return places_.contains(name); }
    /// Refuses a list, or a word that is not declared.
    [[nodiscard]] Index find(const Form& name) const;

private:
    std::string_view noun_;
    std::unordered_map<std::string, Index> places_;
};

/// Refuses a part of PDDL that a world cannot hold. `kind` says what it is, such as "a quantifier".
[[noreturn]] void refuse_construct(Place place, std::string_view name, std::string_view kind);

/// Whether it is “(total-cost)”, with or without the brackets.
bool is_total_cost(const Form& form);

/// Reads conditions, effects and starting facts, whose names it looks up among its own.
class Formulas {
public:
    explicit Formulas(Task& task) : task_(task) { predicates.declare("="); }

    Names objects{"object or constant"};
    Names predicates{"predicate"};
    Names functions{"function"};
    /// Those of the action that is being read.
    Names parameters{"parameter"};

    void read_condition(const Form& form, std::vector<Literal>& literals) const;
    void read_effect(const Form& form, Action& action);
    /// The metric must have been read, to tell which functions are costs.
    void read_start(std::span<const Form> facts);

private:
    [[nodiscard]] Atom atom(const Form& form, const Names& names, const std::vector<Symbol>& symbols) const;
    [[nodiscard]] Literal literal(const Form& form) const;
    [[nodiscard]] Literal fact(const Form& form) const;
    [[nodiscard]] bool is_predicate(const Form& form) const;
    void read_cost(const Form& form, Action& action) const;
    void read_starting_value(const Form& form);

    Task& task_;
};

} // namespace dramaturg::pddl
