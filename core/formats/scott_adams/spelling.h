#pragma once

#include "core/formats/scott_adams/game.h"

#include <map>

namespace dramaturg::scott {

/// A game's verbs and nouns, written out in full where its texts show how. Only the letters within the word length
/// count, so a wrong guess changes nothing in play.
class Spelling {
public:
    explicit Spelling(const Game& game);

    /// In small letters; empty for padding.
    [[nodiscard]] std::string in_full(std::string_view word, bool is_verb) const;
    /// What to type for an entry of a table. Empty if earlier entries hide it and all its synonyms.
    [[nodiscard]] std::string to_type(int entry, bool is_verb) const;
    /// The entries of a world's `vocabulary`.
    [[nodiscard]] Json vocabulary() const;
    /// The entry that a typed word comes to, or -1.
    [[nodiscard]] int look_up(std::string_view word, bool is_verb) const;

private:
    [[nodiscard]] const std::vector<std::string>& table(bool is_verb) const {
        return is_verb ? game_.verbs : game_.nouns;
    }
    [[nodiscard]] std::string key_of(std::string_view word) const;
    void learn(std::string_view text, int weight);

    const Game& game_;
    /// The words of the game's texts, with how much use each has.
    std::map<std::string, int> uses_;
    /// For nouns and for verbs: the entry of each key.
    std::array<std::map<std::string, int>, 2> entries_;
};

} // namespace dramaturg::scott
