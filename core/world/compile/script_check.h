#pragma once

#include "core/syntax/script_texts.h"
#include "core/world/compile/checker.h"

#include <span>

namespace dramaturg {

/// Turns the syntax of one script into typed nodes. Its parts are in the `script_*.cpp` files.
class ScriptCheck {
public:
    ScriptCheck(Draft& draft, const Setting& setting, Script& script);

    /// Fills in the script's root, and tells whether it is free of errors.
    bool run(const Syntax& syntax, std::optional<Type> wanted);

private:
    /// Unwinds to the statement, or the script, in which an error has just been reported.
    struct Abandon {};

    [[noreturn]] void reject(Span span, std::string message, std::optional<std::string> fix = std::nullopt);
    void warn(Span span, std::string message);
    /// Records a use whose id is at `span`, after any `@`.
    void note(const Pointer& target, Span span);
    [[nodiscard]] std::string_view quote(Span span) const { return span.in(script_.source.text); }
    [[nodiscard]] std::string describe(Type type) const { return world_.describe(type); }
    static Node node(Op op, Type type, const Syntax& syntax, std::uint32_t index = 0);
    [[nodiscard]] Node constant(Value value, const Syntax& syntax) const;
    std::uint32_t declare(const std::string& name, Type type);

    // script_expressions.cpp
    Node expression(const Syntax& syntax);
    Node expression(const Syntax& syntax, Type wanted);
    void require(const Node& checked, Type wanted);
    Node list(const Syntax& syntax);
    Node choice(const Syntax& syntax);
    Node operation(const Syntax& syntax);
    void type_comparison(Node& whole);
    void type_addition(Node& whole);
    void note_phase(const Syntax& one, const Node& other);

    // script_templates.cpp
    Node prose(const Syntax& syntax);
    Node alternatives(const Syntax& syntax);
    Node agreement(const Syntax& syntax);
    Node phrase(const Syntax& syntax, PhraseId id);
    Node utterance(const Syntax& syntax);
    Node sum(const Syntax& syntax);
    void type_grammar(const Node& whole);
    Node with_translation(Node own, const ScriptText& text, const Syntax& syntax);

    // script_names.cpp
    Node name(const Syntax& syntax);
    Node socket(const Syntax& syntax, std::uint32_t place);
    std::optional<Node> built_in_name(const Syntax& syntax);
    std::optional<Node> yielding_name(const Syntax& syntax);
    [[noreturn]] void reject_name(const Syntax& syntax);
    [[nodiscard]] bool is_bound(std::string_view name) const;
    Node reference(const Syntax& syntax);
    Node field(const Syntax& syntax);
    Node chosen(const Syntax& syntax);
    [[nodiscard]] std::vector<Type> meanings(const Member& member, const Node& owner) const;
    [[nodiscard]] std::vector<Type> other_meanings(const Member& member, const Node& owner) const;
    [[nodiscard]] std::vector<TraitId> traits_of(const Member& member, Type owner) const;
    void note_field(const Syntax& syntax, MemberId id, const Node& owner);
    void report_field(const Syntax& syntax, const Node& owner);

    // script_calls.cpp
    Node call(const Syntax& syntax);
    void arguments(Node& whole, const Syntax& syntax, std::span<const Type> wanted, std::size_t least);
    Node relation(const Syntax& syntax, RelationId id);
    Node rule(const Syntax& syntax, RuleId id);
    Node question(const Syntax& syntax, Op op);
    Node each(const Syntax& syntax, Op op);
    void type_question(Node& whole, const Syntax& syntax);
    void type_trait(Node& whole);
    void type_alternatives(Node& whole);

    // script_knowledge.cpp
    void type_belief(Node& whole, const Syntax& syntax);
    Node matches(const Syntax& syntax);
    Node claim(const Syntax& syntax);
    Node teaching(const Syntax& syntax);

    // script_statuses.cpp
    Node gift(const Syntax& syntax);
    Node phase_named(const Syntax& syntax);
    Node status_question(const Syntax& syntax, Op op, Type gives);
    Node steering(const Syntax& syntax);

    // script_statements.cpp
    Node block(const Syntax& syntax);
    Node statement(const Syntax& syntax);
    Node let(const Syntax& syntax);
    Node assignment(const Syntax& syntax);
    void require_writable(const Node& place);
    Node loop(const Syntax& syntax);
    Node ending(const Syntax& syntax);
    Node failure(const Syntax& syntax);
    Node called_statement(const Syntax& syntax);
    Node queue(const Syntax& syntax);
    Node include(const Syntax& syntax);
    Node queue_part(const Syntax& syntax, const Verb& verb);

    Draft& draft_;
    const World& world_;
    const Setting& setting_;
    Script& script_;
    std::vector<Variable> variables_;
    bool sound_ = true;
    bool in_template_ = false;
    bool in_command_ = false;
    /// Whether what is being checked is part of a line, and so is none by itself.
    bool in_line_ = false;
    /// How many sets of alternatives there have been.
    std::uint32_t decks_ = 0;
    /// Whether what is being checked is worked out just once, and may so add to the Historybook.
    bool may_claim_ = false;
    /// The word that the statement being checked changes or queues.
    Span acted_on_;
};

} // namespace dramaturg
