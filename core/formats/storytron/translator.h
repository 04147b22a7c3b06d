#pragma once

#include "core/formats/storytron/glossary.h"
#include "core/formats/storytron/term.h"

#include <span>

namespace dramaturg::stw {

/// Unwinds the translation of one script.
struct Untranslatable {
    std::string cause;
};

/// A custom operator as a rule.
struct Rule {
    struct Parameter {
        std::string id;
        std::string type;
        /// Set if the operator read this from its surroundings, which a rule cannot. Each call passes it.
        const Token* lifted = nullptr;
    };
    std::vector<Parameter> parameters;
    Term value;
    /// Why it could not be translated.
    std::string trouble;
};

/// What the scripts of one storyworld share.
struct Work {
    Glossary glossary;
    /// The ids of the stock definitions that they use.
    std::set<std::string> needs = {};
    std::map<const CustomOperator*, Rule> rules = {};
    int depth = 0;

    const Rule& rule_for(const CustomOperator& custom);
};

/// Where a script stands.
struct Site {
    /// An abort test stands as a verb's `abandon_if`, or as the `unless` of the options that lead to the verb.
    enum class Part : std::uint8_t { rule, abandon_if, unless, text, effects, role };
    static constexpr int all_filled = 100;

    Part part = Part::rule;
    const Verb* verb = nullptr;
    bool is_fates = false;
    /// In an option: its verb, and the index of the socket being filled.
    const Verb* chosen = nullptr;
    int filling = 0;
    /// In a text: the socket that it words.
    const Socket* word = nullptr;
    Rule* rule = nullptr;
};

/// Turns one script into ours. The functions that give an optional each know one family of operators.
class Translator {
public:
    Translator(Work& work, const Site& site) : work_(work), glossary_(work.glossary), site_(site) {}

    Term value(const Token& token);
    /// The score of a `candidate`.
    Term preference(const Token& token, Kind kind);
    /// It cannot make the statements around it fail.
    std::string statement(const Token& token);

private:
    using Found = std::optional<Term>;
    using Tokens = std::span<const Token>;
    struct Loop {
        Kind kind;
        Term variable;
    };

    // translator.cpp
    Term part(const Token& token, std::size_t index);
    std::vector<Term> values(Tokens tokens);
    Term stock(const std::string& id, std::vector<Term> arguments = {});
    Found literal(const Token& token);
    Found custom(const Token& token);
    Found logic(const Token& token);
    Term hedge(const Token& token);
    Term comparand(const Token& token, std::size_t index);
    [[nodiscard]] Term same(Term left, Term right) const;

    // numbers.cpp
    Found calculation(const Token& token);
    Found conversion(const Token& token);
    Term mixture(const Token& token);
    Term mixed_quotient(const Token& token);

    // surroundings.cpp
    Found clock(const Token& token);
    Found surrounding(const Token& token);
    Found of_this_event(const Token& token);
    Term of_chosen_plan(const std::string& label);
    Term lifted(const Token& token, std::string_view type);
    Term socket(const Verb& verb, int index, Kind kind, std::string_view owner);
    Term this_socket(int index, Kind kind);
    Term reactor();
    Term reader();
    Term candidate(Kind kind);

    // facts.cpp
    Found fact(std::string_view label, Tokens arguments);
    Found authors_trait(std::string_view label, Tokens arguments);
    Found trait_in_socket(std::string_view label, Tokens arguments);
    Found box(std::string_view label);
    Found derived_fact(const Token& token);
    Found fixed_fact(const Token& token);

    // searches.cpp
    Term open_loop(Kind kind);
    Term universe(Kind kind);
    Term everybody();
    Term search(const std::string& function, Kind kind, const Token& token, bool is_causal = false);
    Term offer(Kind kind, const Token& token);
    Found words(const Token& token);
    Found history(const Token& token);
    Term not_done_before(const Token& token);

    // events.cpp
    Found of_past_event(const Token& token);
    Found of_reactions(const Token& token);
    [[nodiscard]] Term is_hijacked() const;

    // texts.cpp
    Found text(const Token& token);
    Found pronoun(const Token& token);
    Term own_name();

    // statements.cpp
    Found assignment(const Token& token);
    Found adjustment(const Token& token);
    Found alarm(const Token& token);
    Found direction(const Token& token);

    Work& work_;
    const Glossary& glossary_;
    Site site_;
    std::vector<Loop> loops_;
    bool chooses_text_ = false;
    /// Inside NOT, OR and the like, where poison is not the same as false: how many loops stand round that operator.
    std::optional<std::size_t> hedged_in_;
    /// While a text looks into a box: the consequence that filled it.
    const Token* filler_ = nullptr;
};

/// Storytron counts pages from 0, and we from 1.
Term page_number_of(const Term& event);

/// `label` without that beginning and that end; nothing unless it has both.
std::optional<std::string_view> between(std::string_view label, std::string_view prefix, std::string_view suffix = {});
/// The kind of word that is named there.
std::optional<Kind> kind_between(std::string_view label, std::string_view prefix, std::string_view suffix = {});

} // namespace dramaturg::stw
