#pragma once

#include "core/formats/pddl/task_ids.h"

namespace dramaturg::pddl {

using Lines = std::vector<std::string>;

/// Joins conditions with “and” or “or”, in brackets where the chain would be too long for a script.
std::string chained(Lines parts, std::string_view word);

/// Writes the scripts of one schema.
class ScriptWriter {
public:
    /// `spelled_out` counts, for the whole task, the objects that had to be named one by one.
    ScriptWriter(const Task& task, const TaskIds& ids, const Schema& schema, std::size_t& spelled_out,
                 std::span<const std::string> parameters = {})
        : task_(task), ids_(ids), schema_(schema), names_(choose_variable_ids(schema, parameters)),
          spelled_out_(spelled_out) {}

    [[nodiscard]] Lines parameters() const;
    /// The types of its parameters and its condition, a line for each part.
    Lines requirements();
    /// The same as one expression.
    std::string condition();
    /// As in PDDL, every condition reads the state before any of them, and what is both deleted and added is true.
    Lines effects();
    /// An axiom's, which take place one after another.
    Lines effects_in_turn();
    /// What tells that a function has a value.
    [[nodiscard]] std::string definedness(const Atom& function) const;
    [[nodiscard]] std::string amount(const Atom& function) const { return value(function, ids_.functions); }

private:
    /// A condition, and whether its outermost operator is an “or”.
    struct Phrase {
        std::string text;
        bool is_either = false;
    };
    using Phrases = std::vector<Phrase>;
    /// An effect's statements that make facts false and true.
    struct Changes {
        Lines deletes;
        Lines adds;
    };

    static Phrase all_of(Phrases parts);
    static Phrase any_of(Phrases parts);
    [[nodiscard]] std::string term(Term term) const;
    [[nodiscard]] std::string folded(const Atom& atom, std::size_t count) const;
    [[nodiscard]] Phrases pair_tests(const Atom& atom, const Symbol& symbol, bool holds) const;
    [[nodiscard]] std::string value(const Atom& atom, const Lines& symbol_ids) const;
    [[nodiscard]] Phrase phrase(const Literal& literal) const;
    [[nodiscard]] Phrases type_test(Index variable) const;
    Phrase phrase(const Condition& condition);
    Phrases conjuncts();
    std::vector<Phrases> tests_by_variable(const Indexes& variables, const Condition& condition);
    std::string exists(const Indexes& variables, const Condition& body);
    void spell_out(std::span<const Index> variables, const std::function<void()>& write);
    Lines loops(const Indexes& variables, const Condition& when);
    void add_changes(const Effect& effect, const Lines& heads, Changes& changes) const;
    void add_snapshots(const Effect& effect, Lines& snapshots, Changes& changes);

    const Task& task_;
    const TaskIds& ids_;
    const Schema& schema_;
    /// For each variable: its id, or the object that it is being spelled out as.
    Lines names_;
    std::size_t& spelled_out_;
};

} // namespace dramaturg::pddl
