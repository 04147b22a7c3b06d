#pragma once

#include "core/formats/pddl/declarations.h"

namespace dramaturg::pddl {

/// Refuses a part of PDDL that a world cannot hold. `kind` says what it is, such as "a temporal action".
[[noreturn]] void refuse_construct(Place place, std::string_view name, std::string_view kind);

/// Whether it is “(total-cost)”, with or without the brackets.
bool is_total_cost(const Form& form);

/// Reads the conditions and effects of one schema, or the starting facts.
class Formulas {
public:
    Formulas(Task& task, Declarations& declared, Schema& schema) : task_(task), declared_(declared), schema_(schema) {}

    /// Adds to the schema's parameters.
    void read_parameters(std::span<const Form> forms);
    /// Adds to the schema's condition.
    void read_condition(const Form& form) { schema_.condition.add(condition(form, true, 0)); }
    /// Adds to the schema's effects. Only an action's can have a cost.
    void read_effect(const Form& form, Action* action);
    /// The metric must have been read, to tell which functions are costs.
    void read_start(std::span<const Form> facts);
    /// Warns that they are not modelled.
    void pass_over_intentions(Place place);

private:
    Indexes bind(std::span<const Form> forms);
    [[nodiscard]] Term term(const Form& form);
    [[nodiscard]] Atom atom(const Form& form, const Names& names, const std::vector<Symbol>& symbols);
    [[nodiscard]] Literal literal(const Form& form);
    [[nodiscard]] Literal fact(const Form& form);
    [[nodiscard]] bool is_predicate(const Form& form) const;
    [[nodiscard]] std::string_view keyword(const Form& form) const;
    [[nodiscard]] bool is_intention(const Form& form) const;
    Condition condition(const Form& form, bool holds, std::size_t depth);
    Condition quantified(const Form& form, bool holds, std::size_t depth);
    void read_effect(const Form& form, Effect effect, Action* action);
    void read_inner_effect(const Form& form, const Effect& outer);
    void read_cost(const Form& form, Action* action);
    void read_starting_value(const Form& form);

    Task& task_;
    Declarations& declared_;
    Schema& schema_;
    /// The variables that can be named here, the innermost last.
    Indexes bound_;
};

} // namespace dramaturg::pddl
