#pragma once

#include "core/formats/pddl/task.h"

#include <set>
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

/// Refuses a list, a variable or a key.
const std::string& plain_name(const Form& form);

/// Enters a task's types, objects, predicates and functions. A type or an object that is used without having been
/// declared is entered too, with a warning.
class Declarations {
public:
    explicit Declarations(Task& task);

    Names objects{"object or constant"};
    Names predicates{"predicate"};
    Names functions{"function"};

    // Each takes a whole section.
    void read_types(const Form& section);
    void read_objects(const Form& section);
    void read_predicates(const Form& section);
    void read_functions(const Form& section);

    /// Of a list such as “?a ?b - t ?c”.
    std::vector<Typed> variables(std::span<const Form> forms);
    Index object(const Form& name);
    /// In early PDDL a type is a predicate too. It is entered as one, unless the name is a predicate's already.
    void use_type_as_predicate(const std::string& name);
    /// Gives each object the types that it inherits, once all are known.
    void inherit_types();
    /// The domain has been read.
    void begin_problem() { is_at_problem_ = true; }
    /// Only the first of each text is kept.
    void warn(Place place, const std::string& text);

private:
    Index declare_type(const Form& name);
    Index declare_object(const Form& name);
    Indexes types_of(std::span<const Form> names);
    void declare_symbol(const Form& form, Names& names, std::vector<Symbol>& symbols);

    Task& task_;
    Names types_{"type"};
    std::set<std::string> warned_;
    bool is_at_problem_ = false;
};

} // namespace dramaturg::pddl
