#include "core/editing/scripts/pieces.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

/// A word that offers every other kind of row that could follow it.
Piece kind_piece(const SharedVocabulary& vocabulary, RowKind kind, const std::string& label) {
    return {Piece::Kind::pick, label, [=] {
                std::vector<Choice> choices = new_rows(vocabulary, kind);
                std::erase_if(choices, [&](const Choice& choice) {
                    return choice.script.starts_with("if ") || choice.script.starts_with("let ") ||
                           pieces_of(vocabulary, kind, choice.script).empty();
                });
                return choices;
            }};
}

} // namespace

void add_wrapped(std::vector<Piece>& whole, const std::vector<Piece>& part, const Wrap& wrap) {
    for (const Piece& inner : part) {
        Piece& piece = whole.emplace_back(inner);
        if (inner.choices) {
            piece.choices = [wrap, own = inner.choices] {
                std::vector<Choice> choices = own();
                std::ranges::for_each(choices, [&](Choice& choice) { choice.script = wrap(choice.script); });
                return choices;
            };
        }
        if (inner.with) {
            piece.with = [wrap, own = inner.with](std::string_view typed) {
                const std::optional<std::string> script = own(typed);
                return script ? std::optional(wrap(*script)) : std::nullopt;
            };
        }
    }
}

std::string conditional_row(std::string_view condition, std::string_view statement) {
    return fmt::format("if {} {{ {} }}", condition, statement);
}

std::vector<Piece> conditional_pieces(const SharedVocabulary& vocabulary, const Syntax& syntax,
                                      std::string_view source) {
    if (syntax.parts.size() != 2 || syntax.parts[1].parts.size() != 1 ||
        syntax.parts[1].parts[0].form == Form::branch) {
        return {};
    }
    const std::string condition(syntax.parts[0].span.in(source));
    const std::string statement(syntax.parts[1].parts[0].span.in(source));
    std::vector<Piece> test = pieces_of(vocabulary, RowKind::condition, condition);
    std::vector<Piece> deed = pieces_of(vocabulary, RowKind::statement, statement);
    if (test.empty() || deed.empty()) {
        return {};
    }
    test.insert(test.begin(), kind_piece(vocabulary, RowKind::condition, "If"));
    deed.insert(deed.begin(), kind_piece(vocabulary, RowKind::statement, "then"));
    std::vector<Piece> pieces;
    add_wrapped(pieces, test, [=](const std::string& other) { return conditional_row(other, statement); });
    add_wrapped(pieces, deed, [=](const std::string& other) { return conditional_row(condition, other); });
    return pieces;
}

} // namespace dramaturg
