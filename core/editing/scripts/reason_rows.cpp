#include "core/editing/scripts/pieces.h"

#include "core/syntax/parser.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

struct Strength {
    double weight;
    std::string_view adverb;
};

constexpr auto strengths = std::to_array<Strength>({{2, "much "}, {1, ""}, {0.5, "a little "}});
/// Not one of those, so that a figure shows.
constexpr double own_weight = 0.8;

/// A weight times an amount or luck, a weight if a condition holds, or a weight alone.
struct Reason {
    double weight = 1;
    std::optional<Term> amount = std::nullopt;
    std::string condition = {};

    [[nodiscard]] bool is_luck() const { return amount && amount->script == "random()"; }

    [[nodiscard]] std::string script() const {
        const std::string sign = std::signbit(weight) ? "-" : "";
        const std::string size = show_number(std::abs(weight));
        if (amount) {
            return sign + (size == "1" ? "" : size + " * ") + amount->script;
        }
        return sign + (condition.empty() ? size : fmt::format("(if {} then {} else 0)", condition, size));
    }
};

std::optional<Reason> read_reason(const Vocabulary& vocabulary, const Syntax& syntax, std::string_view source) {
    if (syntax.form == Form::number) {
        return Reason{syntax.number};
    }
    if (syntax.form == Form::unary && syntax.word == "-") {
        std::optional<Reason> reason = read_reason(vocabulary, syntax.parts[0], source);
        return reason ? std::optional(Reason{-reason->weight, reason->amount, reason->condition}) : std::nullopt;
    }
    const bool is_product = syntax.form == Form::binary && syntax.word == "*";
    if (is_product || syntax.form == Form::choice) {
        const auto one = read_reason(vocabulary, syntax.parts[is_product ? 0 : 1], source);
        const auto other = read_reason(vocabulary, syntax.parts.back(), source);
        if (!one || !other || !one->condition.empty() || !other->condition.empty() ||
            (is_product ? one->amount && other->amount : one->amount || other->amount || other->weight != 0)) {
            return std::nullopt;
        }
        return is_product ? Reason{one->weight * other->weight, one->amount ? one->amount : other->amount}
                          : Reason{one->weight, std::nullopt, std::string(syntax.parts[0].span.in(source))};
    }
    if (syntax.form == Form::call && syntax.word == "random" && syntax.parts.empty()) {
        return Reason{1, Term{"random()", "luck", {Sort::number}}};
    }
    std::optional<Term> term = vocabulary.read(syntax, source);
    return term && term->type.is(Sort::number) ? std::optional(Reason{1, std::move(term)}) : std::nullopt;
}

/// With `is_signed` it also says "less"; otherwise the sign is left to "the lower".
void add_strength(std::vector<Piece>& pieces, const SharedVocabulary& vocabulary, const Reason& reason,
                  bool is_signed) {
    const auto word = [=](double weight) { return is_signed && std::signbit(weight) ? "less" : "more"; };
    const auto usual = std::ranges::find(strengths, std::abs(reason.weight), &Strength::weight);
    const auto weighing = [=](double weight) { return Reason{weight, reason.amount, reason.condition}.script(); };
    pieces.push_back(
        {Piece::Kind::pick, std::string(usual != strengths.end() ? usual->adverb : "") + word(reason.weight), [=] {
             std::vector<Choice> choices;
             for (const double sign :
                  is_signed ? std::vector{1.0, -1.0} : std::vector{std::copysign(1.0, reason.weight)}) {
                 for (const auto& [weight, adverb] : strengths) {
                     choices.push_back(
                         {std::string(adverb) + word(sign), weighing(sign * weight), "by " + show_number(weight)});
                 }
             }
             choices.push_back({"by a figure of my own…", weighing(std::copysign(own_weight, reason.weight))});
             return choices;
         }});
    if (usual == strengths.end()) {
        const std::string size = show_number(std::abs(reason.weight));
        pieces.push_back({Piece::Kind::words, "by"});
        pieces.push_back(term_piece(vocabulary, {size, size, {Sort::number}}, {Sort::number}, [=](const Term& term) {
            const Parsed typed = parse_expression(term.script);
            const double sign = std::copysign(1.0, reason.weight);
            return weighing(sign * read_reason(*vocabulary, *typed, term.script).value_or(Reason()).weight);
        }));
    }
}

void add_amount(std::vector<Piece>& pieces, const SharedVocabulary& vocabulary, double weight, const Term& amount) {
    pieces.push_back({Piece::Kind::pick, std::signbit(weight) ? "the lower" : "the higher", [=] {
                          return std::vector<Choice>{{"the higher", Reason{std::abs(weight), amount}.script()},
                                                     {"the lower", Reason{-std::abs(weight), amount}.script()}};
                      }});
    pieces.push_back({Piece::Kind::who, amount.label, [=] {
                          std::vector<Choice> choices;
                          for (const Term& term : vocabulary->terms({Sort::number})) {
                              choices.push_back({term.label, Reason{weight, term}.script()});
                          }
                          return choices;
                      }});
}

} // namespace

std::vector<Piece> reason_pieces(const SharedVocabulary& vocabulary, const Syntax& syntax, std::string_view source) {
    const std::optional<Reason> found = read_reason(*vocabulary, syntax, source);
    if (!found) {
        return {};
    }
    const Reason& reason = *found;
    std::vector<Piece> pieces;
    if (!reason.amount && reason.condition.empty()) {
        const std::string figure = reason.script();
        return {{Piece::Kind::words, "to start with"},
                term_piece(vocabulary, {figure, figure, {Sort::number}}, {Sort::number}, &Term::script)};
    }
    add_strength(pieces, vocabulary, reason, !reason.amount || reason.is_luck());
    if (reason.is_luck()) {
        pieces.push_back({Piece::Kind::words, "as luck has it"});
    } else if (reason.amount) {
        add_amount(pieces, vocabulary, reason.weight, *reason.amount);
    } else if (const std::vector<Piece> test = pieces_of(vocabulary, RowKind::condition, reason.condition);
               test.empty()) {
        return {};
    } else {
        pieces.push_back({Piece::Kind::words, "if"});
        add_wrapped(pieces, test, [=](const std::string& other) { return Reason{reason.weight, {}, other}.script(); });
    }
    return pieces;
}

std::vector<Choice> new_reason_rows(const Vocabulary& vocabulary) {
    std::vector<Choice> choices;
    // What is said of somebody is likelier to be meant than the time is.
    const std::vector<Term> amounts = vocabulary.terms({Sort::number});
    if (const auto amount =
            std::ranges::find_if(amounts, [](const Term& term) { return term.label.find("’s") != std::string::npos; });
        amount != amounts.end()) {
        choices.push_back({"More, the higher something is", Reason{1, *amount}.script()});
        choices.push_back({"More, the lower something is", Reason{-1, *amount}.script()});
    }
    if (const std::optional<std::string> test = new_fact_row(vocabulary, false)) {
        choices.push_back({"More if…", Reason{1, {}, *test}.script()});
        choices.push_back({"Less if…", Reason{-1, {}, *test}.script()});
    }
    choices.push_back({"A little luck", "0.5 * random()"});
    choices.push_back({"A figure to start with", "0.5"});
    return choices;
}

} // namespace dramaturg
