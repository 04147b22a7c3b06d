#include "core/formats/storytron/term.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include "core/syntax/rewriting.h"
#include <algorithm>
#include <array>
#include <cmath>

namespace dramaturg::stw {
namespace {

using Level = Term::Level;

std::string between(const std::vector<Term>& parts, std::string_view joint, Level least) {
    std::string text;
    for (const Term& part : parts) {
        text.append(text.empty() ? "" : joint).append(part.at(least));
    }
    return text;
}

Term junction(const std::vector<Term>& conditions, const std::string& op) {
    const bool decisive = op == "or";
    std::vector<Term> parts;
    for (const Term& condition : conditions) {
        if (condition.is(truth(decisive).text)) {
            return condition;
        }
        if (condition.op == op) {
            parts.insert(parts.end(), condition.parts.begin(), condition.parts.end());
        } else if (!condition.is(truth(!decisive).text)) {
            parts.push_back(condition);
        }
    }
    if (parts.size() < 2) {
        return parts.empty() ? truth(!decisive) : parts[0];
    }
    std::string text = between(parts, " " + op + " ", Level::negation);
    return made_of(std::move(text), decisive ? Level::either : Level::both, op, std::move(parts));
}

} // namespace

Term truth(bool holds) { return {holds ? "true" : "false"}; }

Term numeral(double number) {
    constexpr double many = 1e6;
    return {.text = std::abs(number) < many ? fmt::format("{:.6g}", number + 0.0) : fmt::format("{}", number),
            .level = number < 0 ? Level::sign : Level::atom,
            .number = number};
}

Term quoted(const std::string& words) { return {.text = neatly_quoted(words), .words = words}; }

Term reference(const std::string& id) { return {.text = "@" + id, .op = "@"}; }

Term perhaps_none(Term term) {
    term.may_be_none = true;
    return term;
}

Term no_word() { return perhaps_none({"first([])"}); }

Term made_of(std::string text, Level level, std::string op, std::vector<Term> parts) {
    Term whole{std::move(text), level, std::move(op), std::move(parts)};
    for (const Term& part : whole.parts) {
        whole.may_fail = whole.may_fail || part.may_fail;
        whole.loops |= part.loops;
    }
    return whole;
}

Term applied(std::string text, Level level, std::vector<Term> parts) {
    Term whole = made_of(std::move(text), level, "()", std::move(parts));
    whole.may_fail = whole.may_fail || std::ranges::any_of(whole.parts, &Term::may_be_none);
    return whole;
}

Term field_of(const Term& owner, const std::string& id) {
    Term whole = applied(owner.at(Level::atom) + "." + id, Level::atom, {owner});
    whole.op = "." + id;
    return whole;
}

Term call_of(const std::string& function, std::vector<Term> arguments) {
    std::string text = function + "(" + between(arguments, ", ", Level::choice) + ")";
    return applied(std::move(text), Level::atom, std::move(arguments));
}

Term list_of(std::vector<Term> items) {
    std::string text = "[" + between(items, ", ", Level::choice) + "]";
    return made_of(std::move(text), Level::atom, "[]", std::move(items));
}

Term arithmetic(const Term& left, char op, const Term& right) {
    const bool adds = op == '+' || op == '-';
    if (adds && right.level == Level::sign) {
        return arithmetic(left, op == '+' ? '-' : '+', negative(right));
    }
    if (right.number == (adds ? 0 : 1)) {
        return left;
    }
    const Level level = adds ? Level::sum : Level::product;
    const Level of_right = op == '+' ? level : static_cast<Level>(static_cast<int>(level) + 1);
    Term whole = made_of(fmt::format("{} {} {}", left.at(level), op, right.at(of_right)), level, {op}, {left, right});
    whole.may_fail = whole.may_fail || (op == '/' && right.number.value_or(0) == 0);
    return whole;
}

Term negative(const Term& term) {
    if (term.number || term.op == "-x") {
        return term.number ? numeral(-*term.number) : term.parts[0];
    }
    return made_of("-" + term.at(Level::atom), Level::sign, "-x", {term});
}

Term compared(const Term& left, const std::string& op, const Term& right) {
    if (left.op == "@" && right.op == "@" && (op == "==" || op == "!=")) {
        return truth(left.is(right.text) == (op == "=="));
    }
    return made_of(fmt::format("{} {} {}", left.at(Level::sum), op, right.at(Level::sum)), Level::comparison, op,
                   {left, right});
}

Term denied(const Term& term) {
    static constexpr std::array<std::string_view, 6> comparisons{"==", "!=", "<", ">=", ">", "<="};
    if (const auto op = std::ranges::find(comparisons, term.op); op != comparisons.end()) {
        return compared(term.parts[0], std::string(comparisons[(op - comparisons.begin()) ^ 1]), term.parts[1]);
    }
    if (term.is("true") || term.is("false")) {
        return truth(term.is("false"));
    }
    return term.op == "not" ? term.parts[0] : made_of("not " + term.at(Level::sum), Level::negation, "not", {term});
}

Term all_of(const std::vector<Term>& conditions) { return junction(conditions, "and"); }

Term any_of(const std::vector<Term>& conditions) { return junction(conditions, "or"); }

Term choice(const Term& condition, const Term& then, const Term& otherwise) {
    if (condition.is("true") || condition.is("false") || then.is(otherwise.text)) {
        return condition.is("true") ? then : otherwise;
    }
    Term whole = made_of(
        fmt::format("if {} then {} else {}", condition.at(Level::either), then.at(Level::either), otherwise.text),
        Level::choice, "if", {condition, then, otherwise});
    whole.may_be_none = then.may_be_none || otherwise.may_be_none;
    return whole;
}

Term joined(const std::vector<Term>& texts) {
    std::vector<Term> parts;
    for (const Term& text : texts) {
        for (const Term& part : text.op == "++" ? text.parts : std::vector{text}) {
            if (part.words && !parts.empty() && parts.back().words) {
                parts.back() = quoted(parts.back().words.value_or("") + *part.words);
            } else if (part.words != "") {
                parts.push_back(part);
            }
        }
    }
    if (parts.size() < 2) {
        return parts.empty() ? quoted("") : parts[0];
    }
    std::string text = between(parts, " + ", Level::product);
    return made_of(std::move(text), Level::sum, "++", std::move(parts));
}

Term one_of(std::vector<Term> items, const std::optional<Term>& number) {
    Term whole =
        number ? call_of("band", {*number, list_of(std::move(items))}) : call_of("pick", {list_of(std::move(items))});
    whole.op = number ? "band" : "pick";
    return whole;
}

Term guarded(const Term& term, const Term& otherwise) {
    Term whole = term.may_fail ? call_of("or_else", {term, otherwise}) : term;
    whole.may_fail = false;
    return whole;
}

Term question(const std::string& function, const Term& variable, const Term& list, const Term& condition,
              const std::optional<Term>& value) {
    const Term where = guarded(condition, truth(false));
    const std::string clauses = (where.is("true") ? "" : " where " + where.at(Level::either)) +
                                (value ? " by " + value->at(Level::either) : "");
    Term whole =
        made_of(clauses.empty() ? fmt::format("{}({})", function, list.text)
                                : fmt::format("{}({} in {}{})", function, variable.text, list.at(Level::atom), clauses),
                Level::atom, "()", {list, where, value.value_or(truth(true))});
    whole.loops &= ~variable.loops;
    return whole;
}

} // namespace dramaturg::stw
