#include "core/formats/storytron/translator.h"

#include <cmath>
#include <numeric>

namespace dramaturg::stw {
namespace {

/// From −1 to 1 onto 0 to 1.
Term unipolar(const Term& bounded) {
    return bounded.number ? numeral((1 + *bounded.number) / 2)
                          : arithmetic(arithmetic(numeral(1), '+', bounded), '/', numeral(2));
}

Term squeezed(const Term& number) {
    return number.number ? numeral(*number.number / (1 + std::abs(*number.number))) : call_of("squeeze", {number});
}

Term stretched(const Term& bounded) { return call_of("stretch", {bounded}); }

} // namespace

Translator::Found Translator::calculation(const Token& token) {
    struct Function {
        std::string id;
        std::size_t arity;
        bool is_stock = false;
    };
    static const std::map<std::string_view, Function> functions{{"BSum", {"bsum", 2}},
                                                                {"BDifference", {"bdiff", 2}},
                                                                {"BProduct", {"bproduct", 2}},
                                                                {"BAbsval", {"abs", 1}},
                                                                {"absval", {"abs", 1}},
                                                                {"BBigger", {"max", 2}},
                                                                {"bigger", {"max", 2}},
                                                                {"BSmaller", {"min", 2}},
                                                                {"smaller", {"min", 2}},
                                                                {"Blend", {"blend", 3}},
                                                                {"BlendBothily", {"blend_both", 3, true}},
                                                                {"ScaleDown", {"scaled_down", 2, true}},
                                                                {"UNumber2BNumber", {"signed", 1, true}},
                                                                {"BNumber2Quantifier", {"quantifier_for", 1, true}},
                                                                {"Quantifier2UNumber", {"strength", 1, true}},
                                                                {"Quantifier2Scaler", {"strength", 1, true}},
                                                                {"Adverb2UNumber", {"strength", 1, true}},
                                                                {"Adverb2Scaler", {"strength", 1, true}}};
    static const std::map<std::string_view, char> signs{
        {"sum", '+'}, {"difference", '-'}, {"product", '*'}, {"quotient", '/'}};
    const std::string& label = token.label;
    if (const auto found = functions.find(label); found != functions.end()) {
        const Function& function = found->second;
        std::vector<Term> arguments;
        while (arguments.size() < function.arity) {
            arguments.push_back(part(token, arguments.size()));
        }
        return function.is_stock ? stock(function.id, arguments) : call_of(function.id, arguments);
    }
    if (const auto sign = signs.find(label); sign != signs.end() || label == "BQuotient") {
        const Term left = part(token, 0);
        const Term right = part(token, 1);
        return sign == signs.end() ? squeezed(arithmetic(stretched(left), '/', stretched(right)))
                                   : arithmetic(left, sign->second, right);
    }
    if (label == "MixedQuotient") {
        return mixed_quotient(token);
    }
    if (label == "BSum3" || label == "BSum4") {
        Term total = part(token, 0);
        for (const Token& addend : Tokens(token.parts).subspan(1)) {
            total = call_of("bsum", {total, value(addend)});
        }
        return total;
    }
    if (label == "BInverse" || label == "inverse") {
        return negative(part(token, 0));
    }
    return label == "Blend3" || label == "Blend4" ? Found(mixture(token)) : std::nullopt;
}

/// The result is bounded, so a divisor between −1 and 1 is raised to the nearer of the two. Zero stays poison.
Term Translator::mixed_quotient(const Token& token) {
    const Term dividend = part(token, 0);
    const Term divisor = part(token, 1);
    if (!divisor.number) {
        return arithmetic(dividend, '/', stock("raised_divisor", {divisor}));
    }
    const double number = *divisor.number;
    return arithmetic(dividend, '/', number != 0 && std::abs(number) < 1 ? numeral(std::copysign(1, number)) : divisor);
}

/// Weights that are written out are worked into a plain sum.
Term Translator::mixture(const Token& token) {
    const std::size_t count = token.label == "Blend3" ? 3 : 4;
    std::vector<Term> arguments;
    std::vector<double> weights;
    while (arguments.size() < 2 * count) {
        const Term& next = arguments.emplace_back(part(token, arguments.size()));
        if (arguments.size() % 2 == 0 && next.number) {
            weights.push_back(1 + *next.number);
        }
    }
    const double total = std::reduce(weights.begin(), weights.end());
    if (weights.size() < count || total <= 0) {
        return stock(count == 3 ? "mix3" : "mix4", arguments);
    }
    const bool is_even = std::ranges::min(weights) == std::ranges::max(weights);
    Term sum;
    for (std::size_t index = 0; index < count; ++index) {
        const Term& item = arguments[2 * index];
        const bool is_taken_away = index > 0 && item.level == Term::Level::sign;
        const Term size = is_taken_away ? negative(item) : item;
        const Term share = is_even ? size : arithmetic(numeral(weights[index] / total), '*', size);
        sum = index == 0 ? share : arithmetic(sum, is_taken_away ? '-' : '+', share);
    }
    return is_even ? arithmetic(sum, '/', numeral(static_cast<double>(count))) : sum;
}

Translator::Found Translator::conversion(const Token& token) {
    const std::string& label = token.label;
    if (label == "BNumber2UNumber") {
        return unipolar(part(token, 0));
    }
    if (label == "Number2BNumber" || label == "BNumber2Number") {
        return label == "Number2BNumber" ? squeezed(part(token, 0)) : stretched(part(token, 0));
    }
    if (label == "Boolean2Number") {
        return choice(part(token, 0), numeral(1), numeral(0));
    }
    if (label == "Quantifier2BNumber" || label == "Suitability") {
        const Term size = field_of(part(token, 0), "value");
        return label == "Suitability"
                   ? arithmetic(numeral(1), '-', call_of("abs", {arithmetic(size, '-', part(token, 1))}))
                   : size;
    }
    if (label == "QuantifierIsInterrogative") {
        return truth(false);
    }
    if (label == "Nullify") {
        constexpr double hardly = -0.99;
        const Term condition = token.parts.empty() ? truth(true) : part(token, 0);
        return choice(condition, numeral(hardly), token.parts.empty() ? numeral(hardly) : part(token, 1));
    }
    static const std::map<std::string_view, std::vector<std::size_t>> sets{
        {"3", {1, 5, 9}}, {"5", {1, 3, 5, 7, 9}}, {"7", {0, 2, 3, 5, 7, 8, 10}}, {"9", {0, 1, 3, 4, 5, 6, 7, 9, 10}}};
    const auto set = sets.find(between(label, "IsAMemberOf", "Set").value_or(""));
    if (set == sets.end()) {
        return std::nullopt;
    }
    std::vector<Term> members;
    for (const std::size_t index : set->second) {
        members.push_back(reference(glossary_.ids(Kind::quantifier)[index]));
    }
    Term test = call_of("contains", {list_of(members), part(token, 0)});
    test.op = "contains";
    return test;
}

} // namespace dramaturg::stw
