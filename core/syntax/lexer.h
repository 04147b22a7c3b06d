#pragma once

#include "core/syntax/span.h"

#include <vector>

namespace dramaturg {

struct Token {
    enum class Kind : std::uint8_t { end, word, reference, number, text, symbol, mistake };

    Kind kind = Kind::end;
    Span span = {};
    /// A word or symbol as written, a reference without its `@`, a text without its quotes, or a mistake's message.
    std::string text = {};
    double number = 0;
    bool starts_line = false;
    /// For a mistake: what to write instead.
    std::optional<std::string> fix = std::nullopt;
    /// For a text: where each of its bytes, and then its closing quote, stands in the source.
    std::vector<std::uint32_t> places = {};

    [[nodiscard]] bool is(std::string_view spelling) const {
        return (kind == Kind::word || kind == Kind::symbol) && text == spelling;
    }
};

/// Reads a script one token at a time. Copy it to look ahead.
class Lexer {
public:
    explicit Lexer(std::string_view source, std::size_t position = 0) : source_(source), position_(position) {}

    Token next();

private:
    bool skip_space();
    void read(Token& token);
    void read_number(Token& token);
    void read_text(Token& token);
    void read_typographic_text(Token& token);
    void read_symbol(Token& token);
    [[nodiscard]] std::string_view rest() const { return source_.substr(position_); }

    std::string_view source_;
    std::size_t position_;
};

} // namespace dramaturg
