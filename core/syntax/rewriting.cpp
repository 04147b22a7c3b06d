#include "core/syntax/rewriting.h"

#include "core/syntax/lexer.h"
#include "core/syntax/parser.h"

#include <absl/strings/str_replace.h>

#include <algorithm>

namespace dramaturg {
namespace {

void visit_pieces(const Syntax& piece, const std::function<bool(const Syntax&)>& goes_inside) {
    if (goes_inside(piece)) {
        std::ranges::for_each(piece.parts, [&](const Syntax& part) { visit_pieces(part, goes_inside); });
    }
}

bool is_written_out(const Syntax& piece) {
    return piece.form == Form::number || piece.form == Form::text || piece.form == Form::reference ||
           (piece.form == Form::name && (piece.word == "true" || piece.word == "false" || piece.word == "none"));
}

std::optional<bool> settled_equality(std::string_view source, const Syntax& left, const Syntax& right) {
    if (is_written_out(left) && is_written_out(right)) {
        return std::tie(left.form, left.word, left.number) == std::tie(right.form, right.word, right.number);
    }
    return spelling(source, left) == spelling(source, right) ? std::optional(true) : std::nullopt;
}

} // namespace

std::string spelling(std::string_view source, const Syntax& piece) {
    const std::string_view text = piece.span.in(source);
    std::string spelt;
    Lexer lexer(text);
    for (Token token = lexer.next(); token.kind != Token::Kind::end && token.kind != Token::Kind::mistake;
         token = lexer.next()) {
        spelt.append(token.span.in(text)).push_back(' ');
    }
    return spelt;
}

std::string quoted_text(std::string_view text, char mark) {
    const std::string own(1, mark);
    return own + absl::StrReplaceAll(std::string(text), {{"\\", "\\\\"}, {own, "\\" + own}}) + own;
}

std::string neatly_quoted(std::string_view text) {
    const bool takes_double = text.find('\'') != std::string_view::npos && text.find('"') == std::string_view::npos;
    return quoted_text(text, takes_double ? '"' : '\'');
}

std::string bracketed(const std::string& expression) {
    const Parsed parsed = parse_expression(expression);
    const bool is_loose =
        !parsed || parsed->form == Form::unary || parsed->form == Form::binary || parsed->form == Form::choice;
    return is_loose ? "(" + expression + ")" : expression;
}

std::string rewrite(std::string_view source, const Syntax& whole,
                    const std::function<std::optional<std::string>(const Syntax&)>& replace) {
    std::string text;
    std::size_t copied = whole.span.start;
    visit_pieces(whole, [&](const Syntax& piece) {
        const std::optional<std::string> other = piece.span.start >= copied ? replace(piece) : std::nullopt;
        if (other) {
            text.append(source.substr(copied, piece.span.start - copied)).append(*other);
            copied = piece.span.end;
        }
        return !other;
    });
    return text.append(source.substr(copied, std::max<std::size_t>(copied, whole.span.end) - copied));
}

std::string replace_names(std::string_view source, const Syntax& whole, std::map<std::string, std::string> names) {
    return rewrite(source, whole, [&](const Syntax& piece) -> std::optional<std::string> {
        if (piece.form == Form::let || piece.form == Form::each) {
            names.erase(piece.word);
        }
        const auto found = piece.form == Form::name ? names.find(piece.word) : names.end();
        return found == names.end() ? std::nullopt : std::optional(bracketed(found->second));
    });
}

std::optional<bool> settled_truth(std::string_view source, const Syntax& condition) {
    const std::string& word = condition.word;
    if (condition.form == Form::name && (word == "true" || word == "false")) {
        return word == "true";
    }
    if (condition.form == Form::unary && word == "not") {
        const std::optional<bool> inner = settled_truth(source, condition.parts[0]);
        return inner ? std::optional(!*inner) : std::nullopt;
    }
    if (condition.form == Form::binary && (word == "==" || word == "!=")) {
        const std::optional<bool> same = settled_equality(source, condition.parts[0], condition.parts[1]);
        return same ? std::optional(*same == (word == "==")) : std::nullopt;
    }
    if (condition.form != Form::binary || (word != "and" && word != "or")) {
        return std::nullopt;
    }
    const bool decisive = word == "or";
    bool is_open = false;
    for (const Syntax& part : condition.parts) {
        const std::optional<bool> own = settled_truth(source, part);
        if (own == decisive) {
            return decisive;
        }
        is_open = is_open || !own.has_value();
    }
    return is_open ? std::nullopt : std::optional(!decisive);
}

} // namespace dramaturg
