#include "core/syntax/lexer.h"

#include "core/syntax/decimal.h"
#include "core/syntax/names.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace dramaturg {
namespace {

constexpr std::string_view no_break_space = "\u00a0";
constexpr auto typographic_quotes = std::to_array<std::string_view>({"“", "”", "‘", "’", "„", "«", "»"});
constexpr auto symbols = std::to_array<std::string_view>({"==", "!=", "<=", ">=", "+=", "-=", "=", "<", ">", "+", "-",
                                                          "*",  "/",  "(",  ")",  "[",  "]",  "{", "}", ",", ".", ";"});

struct ForeignSymbol {
    std::string_view written;
    std::string_view ours;
};
constexpr auto foreign_symbols = std::to_array<ForeignSymbol>({{"&&", "and"},
                                                               {"||", "or"},
                                                               {"&", "and"},
                                                               {"|", "or"},
                                                               {"===", "=="},
                                                               {"!==", "!="},
                                                               {"<>", "!="},
                                                               {"=>", ">="},
                                                               {"=<", "<="},
                                                               {"%", "mod"},
                                                               {"≠", "!="},
                                                               {"≤", "<="},
                                                               {"≥", ">="},
                                                               {"−", "-"},
                                                               {"–", "-"},
                                                               {"×", "*"}});

bool starts_with_digit(std::string_view text) { return !text.empty() && text[0] >= '0' && text[0] <= '9'; }

bool starts_with_typographic_quote(std::string_view text) {
    return std::ranges::any_of(typographic_quotes, [&](std::string_view quote) { return text.starts_with(quote); });
}

void reject(Token& token, std::string message, std::optional<std::string> fix = std::nullopt) {
    token.kind = Token::Kind::mistake;
    token.text = std::move(message);
    token.fix = std::move(fix);
}

} // namespace

Token Lexer::next() {
    Token token;
    token.starts_line = skip_space();
    token.span.start = static_cast<std::uint32_t>(position_);
    if (position_ < source_.size()) {
        read(token);
    }
    token.span.end = static_cast<std::uint32_t>(position_);
    return token;
}

/// Passes over spaces and comments, and tells whether a line ended among them.
bool Lexer::skip_space() {
    bool new_line = false;
    while (position_ < source_.size()) {
        const char next = source_[position_];
        if (next == '#') {
            position_ = std::min(source_.find('\n', position_), source_.size());
        } else if (next == ' ' || next == '\t' || next == '\r' || next == '\n') {
            new_line = new_line || next == '\n';
            ++position_;
        } else if (rest().starts_with(no_break_space)) {
            position_ += no_break_space.size();
        } else {
            break;
        }
    }
    return new_line;
}

void Lexer::read(Token& token) {
    const char first = source_[position_];
    if (first == '@') {
        ++position_;
        token.kind = Token::Kind::reference;
        token.text = rest().substr(0, word_length(rest()));
        position_ += token.text.size();
        if (token.text.empty()) {
            reject(token, "An id must follow “@”, with no space between.");
        }
    } else if (const std::size_t length = word_length(rest()); length > 0) {
        token.kind = Token::Kind::word;
        token.text = rest().substr(0, length);
        position_ += length;
    } else if (starts_with_digit(rest()) || (first == '.' && starts_with_digit(rest().substr(1)))) {
        read_number(token);
    } else if (first == '\'' || first == '"') {
        read_text(token);
    } else if (starts_with_typographic_quote(rest())) {
        read_typographic_text(token);
    } else {
        read_symbol(token);
    }
}

void Lexer::read_number(Token& token) {
    std::string_view rest = source_.substr(position_);
    const std::optional<double> number = take_decimal(rest);
    position_ = source_.size() - rest.size();
    token.kind = Token::Kind::number;
    token.number = number.value_or(0);
    if (!number) {
        reject(token, "This number is too large or too small to work with.");
    }
}

void Lexer::read_text(Token& token) {
    const char quote = source_[position_++];
    token.kind = Token::Kind::text;
    for (; position_ < source_.size(); ++position_) {
        token.places.push_back(static_cast<std::uint32_t>(position_));
        if (source_[position_] == quote) {
            ++position_;
            return;
        }
        if (rest().starts_with("\\'") || rest().starts_with("\\\"") || rest().starts_with("\\\\")) {
            ++position_;
        }
        token.text += source_[position_];
    }
    reject(token,
           fmt::format("This text is never closed: it needs a {0} at its end, and \\{0} for one inside it.", quote));
}

void Lexer::read_typographic_text(Token& token) {
    const bool single = rest().starts_with("‘") || rest().starts_with("’");
    position_ += first_character(rest()).size();
    std::string plain = "'";
    while (position_ < source_.size() && source_[position_] != '\n') {
        const std::string_view next = first_character(rest());
        position_ += next.size();
        const bool apostrophe = next == "’" && (!single || word_length(rest()) > 0);
        if (starts_with_typographic_quote(next) && !apostrophe) {
            break;
        }
        plain.append(next == "'" ? "\\'" : next);
    }
    reject(token, "These are typographic quotes, as a word processor makes them. A script needs plain ones: ' or \".",
           plain + "'");
}

void Lexer::read_symbol(Token& token) {
    for (const auto& [written, ours] : foreign_symbols) {
        if (rest().starts_with(written)) {
            position_ += written.size();
            reject(token, fmt::format("Write “{}” instead of “{}”.", ours, written), std::string(ours));
            return;
        }
    }
    for (const std::string_view symbol : symbols) {
        if (rest().starts_with(symbol)) {
            position_ += symbol.size();
            token.kind = Token::Kind::symbol;
            token.text = symbol;
            return;
        }
    }
    const std::string_view stray = first_character(rest());
    position_ += stray.size();
    if (stray == "!") {
        reject(token, "Write “not” instead of “!”.", "not ");
    } else {
        reject(token, fmt::format("“{}” has no meaning in a script.", stray));
    }
}

} // namespace dramaturg
