#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace dramaturg::stw {

/// An expression of our script language. The functions that make one put in no more brackets than it needs, and tidy
/// it as an author would.
struct Term {
    /// From the loosest to the tightest.
    enum class Level : std::uint8_t { choice, either, both, negation, comparison, sum, product, sign, atom };

    std::string text;
    Level level = Level::atom;
    /// Its outermost operator, or "[]" for a list, "()" for a call and "++" for texts that are joined.
    std::string op = {};
    std::vector<Term> parts = {};
    /// Set if it is written out.
    std::optional<double> number = std::nullopt;
    std::optional<std::string> words = std::nullopt;
    bool may_be_none = false;
    bool may_fail = false;
    /// Whether it is sure to be neither Fate nor nowhere.
    bool is_real = false;
    /// One bit for each enclosing loop whose variable it reads.
    std::uint64_t loops = 0;

    [[nodiscard]] bool is(std::string_view written) const { return text == written; }
    /// In brackets unless it binds at least that tightly.
    [[nodiscard]] std::string at(Level least) const { return level < least ? "(" + text + ")" : text; }
    /// The conditions that must all hold for it to.
    [[nodiscard]] std::vector<Term> conjuncts() const { return op == "and" ? parts : std::vector{*this}; }
};

Term truth(bool holds);
Term numeral(double number);
Term quoted(const std::string& words);
Term reference(const std::string& id);
Term perhaps_none(Term term);
/// None, of whatever type is wanted.
Term no_word();

/// A term that is made of others, and can go wrong as they can.
Term made_of(std::string text, Term::Level level, std::string op, std::vector<Term> parts);
/// Like that, where none among the parts makes it fail.
Term applied(std::string text, Term::Level level, std::vector<Term> parts);

Term field_of(const Term& owner, const std::string& id);
Term call_of(const std::string& function, std::vector<Term> arguments);
Term list_of(std::vector<Term> items);
Term arithmetic(const Term& left, char op, const Term& right);
Term negative(const Term& term);
Term compared(const Term& left, const std::string& op, const Term& right);
Term denied(const Term& term);
Term all_of(const std::vector<Term>& conditions);
Term any_of(const std::vector<Term>& conditions);
Term choice(const Term& condition, const Term& then, const Term& otherwise);
Term joined(const std::vector<Term>& texts);
/// By the band that a number falls in, or without one at random.
Term one_of(std::vector<Term> items, const std::optional<Term>& number);
/// A term that cannot fail: it gives `otherwise` instead.
Term guarded(const Term& term, const Term& otherwise);
/// `function(variable in list where condition by value)`. The loop's bit is taken out of what it reads.
Term question(const std::string& function, const Term& variable, const Term& list, const Term& condition,
              const std::optional<Term>& value = std::nullopt);

} // namespace dramaturg::stw
