#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace dramaturg {

/// The length in bytes of the word that `text` starts with, or 0. Capitals count, so that they can be reported.
std::size_t word_length(std::string_view text);

/// The first character of `text`, whole.
std::string_view first_character(std::string_view text);

bool is_id(std::string_view text);
bool is_reserved(std::string_view word);
/// Whether a call of this name is a statement.
bool is_statement_word(std::string_view word);

/// The id nearest to a display name: "Old Tom" gives "old_tom".
std::string to_id(std::string_view name);

/// An id as it reads in a sentence: "loyal_friend" gives "loyal friend".
std::string to_words(std::string_view id);

std::string capitalised(std::string_view text);
/// The same, for a text that may open with quotation marks or brackets.
std::string as_sentence(std::string_view text);
std::string in_small_letters(std::string_view text);
/// The same for two texts that differ only in case, in how an accent, apostrophe or hyphen is encoded, or in the
/// punctuation at their ends.
std::string loosely(std::string_view text);

/// Finds, among the names it is shown, the one that a word is most likely a misspelling of.
class Speller {
public:
    explicit Speller(std::string_view word);

    void consider(std::string_view name);
    [[nodiscard]] const std::optional<std::string>& nearest() const { return nearest_; }

private:
    std::string word_;
    std::size_t tolerance_;
    std::optional<std::string> nearest_;
};

template <class Names> std::optional<std::string> nearest(std::string_view word, Names&& names) {
    Speller speller(word);
    for (const auto& name : std::forward<Names>(names)) {
        speller.consider(name);
    }
    return speller.nearest();
}

} // namespace dramaturg
