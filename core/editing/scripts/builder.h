#pragma once

#include "core/editing/scripts/script_rows.h"
#include "core/editing/scripts/vocabulary.h"

// One row of script as pieces to pick from. The text is all that is stored: each choice is the row's new text.
namespace dramaturg {

struct Choice {
    std::string label;
    std::string script;
    std::string hint = {};
};

struct Piece {
    enum class Kind : std::uint8_t { words, who, pick, number, bounded, text };

    Kind kind = Kind::words;
    std::string label;
    /// For `who` and `pick`.
    std::function<std::vector<Choice>()> choices = nullptr;
    /// For what is typed: the row with this in its place, or nothing if it does not fit there.
    std::function<std::optional<std::string>(std::string_view)> with = nullptr;
    std::string tip = {};
};

using SharedVocabulary = std::shared_ptr<const Vocabulary>;

/// Empty if the builder cannot show the row.
std::vector<Piece> pieces_of(const SharedVocabulary& vocabulary, RowKind kind, std::string_view row);

/// What a new row can be. For a filter, the vocabulary must be `about` its item.
std::vector<Choice> new_rows(const SharedVocabulary& vocabulary, RowKind kind);

/// A whole script in the builder's words, as far as it has any.
std::string in_words(const SharedVocabulary& vocabulary, RowKind kind, std::string_view script);

} // namespace dramaturg
