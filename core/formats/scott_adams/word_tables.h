#pragma once

#include "core/formats/scott_adams/numbering.h"

namespace dramaturg::scott {

/// A game's verbs and nouns, made of a world's vocabulary and of whatever else its commands and props need.
class WordTables {
public:
    explicit WordTables(const World& world);

    /// Each adds the word if it is new.
    int verb(const std::string& word);
    int noun(std::span<const std::string> spellings);
    /// As the file has it: in capitals, and cut to the word length.
    [[nodiscard]] std::string spelt(const std::string& word) const;
    /// The words that name a prop, a stage or a word: its synonyms, or else the end of its name.
    [[nodiscard]] std::vector<std::string> names_of(const Value& named) const;

    void write_into(Game& game) const;

    /// The entries of the vocabulary that it leaves out.
    std::vector<Misfit> misfits;

private:
    /// A word and its synonyms.
    using Spellings = std::vector<std::string>;

    [[nodiscard]] Spellings spellings_of(std::uint32_t entry, bool keeps_head) const;
    [[nodiscard]] Spellings spellings_for(const std::string& word, Phrasebook::Part part) const;
    int place_verb(const Spellings& spellings, std::size_t from);
    void place_stock_verb(int place, const char* id, const char* usual);
    int place_noun(const Spellings& spellings);
    void add_entry(std::uint32_t entry);

    const World& world_;
    const Phrasebook& book_;
    int word_length_;
    /// A place in the verbs that is still free is empty.
    std::vector<std::string> verbs_{"AUT"};
    std::vector<std::string> nouns_{"ANY"};
    std::map<std::string, int> verb_places_;
    std::map<std::string, int> noun_places_;
};

} // namespace dramaturg::scott
