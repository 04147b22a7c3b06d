#pragma once

#include "core/narration/english.h"
#include "core/world/world.h"

namespace dramaturg::narration {

/// A word, or a whole name, with the spaces and punctuation after it.
struct Token {
    std::string text;
    std::string after = {};
    /// What it names or stands for.
    ThingId thing = {};
    bool is_pronoun = false;
    /// Whether somebody says it. Speech is never reworded.
    bool is_quoted = false;
    /// Whether it is part of another event's text, and so has nothing to do with the verbs around it.
    bool is_retold = false;
    /// Whether it is the last of some words that the narrator has put before a sentence.
    bool ends_lead = false;
    /// Of a verb that the author has marked: its subject.
    ThingId agrees_with = {};

    [[nodiscard]] bool is_name() const { return thing && !is_pronoun; }
    /// Whether nothing but a space follows it.
    [[nodiscard]] bool runs_on() const { return after == " "; }
    [[nodiscard]] bool has_comma() const { return after == ", "; }
    [[nodiscard]] bool has_apostrophe() const { return after == "’" || after == "'"; }
    [[nodiscard]] WordClass word_class() const { return thing ? WordClass::other : class_of(text); }
};

/// One or more sentences. If they open with punctuation, the first token has no text.
using Tokens = std::vector<Token>;

/// Finds the names of a world's things in a text.
class NameIndex {
    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void; // NOLINT(readability-identifier-naming)
    };
    template <class Item> using TextMap = HashMap<std::string, Item, TextHash, std::equal_to<>>;

public:
    explicit NameIndex(const World& world);

    /// The longest name that a text starts with, and its length; `first_word` is as much as is the text's first word.
    [[nodiscard]] std::pair<ThingId, std::size_t> find(std::string_view text, std::size_t first_word) const;

    /// Empty for a thing that has only its full name.
    [[nodiscard]] const std::string& short_name(ThingId thing) const { return short_names_[thing.index]; }

private:
    void add(const std::string& name, ThingId thing);

    std::vector<std::string> short_names_;
    TextMap<ThingId> things_;
    /// By first word: the lengths of the names, the longest first.
    TextMap<std::vector<std::size_t>> lengths_;
};

/// Puts tokens together from the parts of a text.
class Tokeniser {
public:
    Tokeniser(const World& world, const NameIndex& names) : world_(world), names_(names) {}

    void add_text(std::string_view text);
    /// Its article is fitted to one that stands before it.
    void add_name(ThingId thing);
    void add_pronoun(ThingId thing, std::string word);
    void add_verb(ThingId subject, std::string_view words);
    void add_tokens(Tokens more);
    /// For a part that the author could not know the first sound of: the next word gets the "a" or "an" that it needs.
    void fit_article() { fits_article_ = true; }

    [[nodiscard]] const Tokens& tokens() const { return tokens_; }
    Tokens take() { return std::move(tokens_); }

private:
    void push(Token token);
    void add_mark(std::string_view mark, bool is_before_word);

    const World& world_;
    const NameIndex& names_;
    Tokens tokens_;
    /// The mark that will close the speech that is open, if any is.
    std::string_view closing_;
    bool fits_article_ = false;
};

/// Whether the token at a place is the last of its sentence.
bool ends_sentence(const Tokens& tokens, std::size_t place);
bool starts_sentence(const Tokens& tokens, std::size_t place);
/// The place after the first sentence's last token.
std::size_t end_of_first_sentence(const Tokens& tokens);
bool mentions(const Tokens& tokens, ThingId thing);

/// Adds further sentences.
void append_sentences(Tokens& tokens, Tokens more);

} // namespace dramaturg::narration
