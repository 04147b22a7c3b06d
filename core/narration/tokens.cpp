#include "core/narration/tokens.h"

#include "core/narration/short_names.h"
#include "core/syntax/names.h"

#include <absl/strings/ascii.h>

namespace dramaturg::narration {
namespace {

/// Latin-1's signs and the block of general punctuation are all the marks beyond ASCII that it knows.
bool starts_with_letter(std::string_view text) {
    if (text.empty()) {
        return false;
    }
    const auto first = static_cast<unsigned char>(text[0]);
    return first < 0x80 ? absl::ascii_isalnum(first) || first == '_' : first != 0xc2 && !text.starts_with("\xe2\x80");
}

/// A hyphen between two letters is part of the word.
std::size_t length_of_word(std::string_view text) {
    std::size_t length = 0;
    while (starts_with_letter(text.substr(length)) ||
           (length > 0 && text.substr(length).starts_with('-') && starts_with_letter(text.substr(length + 1)))) {
        length += static_cast<unsigned char>(text[length]) < 0x80 ? 1 : first_character(text.substr(length)).size();
    }
    return length;
}

std::size_t length_of_article(std::string_view name) {
    const std::size_t space = name.find(' ');
    return space <= 3 && is_article(name.substr(0, space)) ? space + 1 : 0;
}

} // namespace

NameIndex::NameIndex(const World& world) : short_names_(find_short_names(world)) {
    for (const ThingId thing : world.all(Sort::thing).ids()) {
        const std::string& name = world.things[thing].name;
        // A name of one small word is more often than not just that word.
        const bool is_distinct =
            world.is_actor(thing) || name.find(' ') != std::string::npos || name == capitalised(name);
        if (thing != fate && thing != world.nowhere() && is_distinct) {
            add(name, thing);
            add(length_of_article(name) > 0 ? capitalised(name) : name, thing);
        }
    }
    for (const ThingId actor : world.actors().ids()) {
        if (const std::string& name = short_name(actor); length_of_article(name) == 0) {
            add(name, actor);
        }
    }
}

void NameIndex::add(const std::string& name, ThingId thing) {
    const std::size_t first_word = length_of_word(name);
    if (first_word > 0 && things_.try_emplace(name, thing).second) {
        std::vector<std::size_t>& lengths = lengths_[name.substr(0, first_word)];
        if (const auto place = std::ranges::lower_bound(lengths, name.size(), std::greater());
            place == lengths.end() || *place != name.size()) {
            lengths.insert(place, name.size());
        }
    }
}

std::pair<ThingId, std::size_t> NameIndex::find(std::string_view text, std::size_t first_word) const {
    const auto lengths = lengths_.find(text.substr(0, first_word));
    if (lengths == lengths_.end()) {
        return {};
    }
    for (const std::size_t length : lengths->second) {
        if (length <= text.size() && !starts_with_letter(text.substr(length))) {
            if (const auto found = things_.find(text.substr(0, length)); found != things_.end()) {
                return {found->second, length};
            }
        }
    }
    return {};
}

void Tokeniser::add_text(std::string_view text) {
    while (!text.empty()) {
        const std::size_t word = length_of_word(text);
        if (word == 0) {
            const std::string_view mark = first_character(text);
            text.remove_prefix(mark.size());
            add_mark(mark, starts_with_letter(text));
            continue;
        }
        const auto [thing, length] = names_.find(text, word);
        const std::string_view taken = text.substr(0, thing ? length : word);
        const bool has_article =
            thing && length_of_article(world_.things[thing].name) > 0 && length == world_.things[thing].name.size();
        push({has_article ? world_.things[thing].name : std::string(taken), "", thing});
        text.remove_prefix(taken.size());
    }
}

void Tokeniser::add_name(ThingId thing) {
    std::string name = world_.things[thing].label();
    if (world_.language.has_english_grammar && !tokens_.empty() && tokens_.back().runs_on() && !tokens_.back().thing &&
        is_article(in_small_letters(tokens_.back().text))) {
        name.erase(0, length_of_article(name));
    }
    fit_article();
    push({std::move(name), "", thing});
}

void Tokeniser::add_pronoun(ThingId thing, std::string word) { push({std::move(word), "", thing, true}); }

void Tokeniser::add_verb(ThingId subject, std::string_view words) {
    const std::size_t first = tokens_.size();
    add_text(words);
    if (first < tokens_.size()) {
        tokens_[first].agrees_with = subject;
    }
}

void Tokeniser::add_tokens(Tokens more) {
    for (Token& token : more) {
        if (token.text.empty() && !tokens_.empty()) {
            tokens_.back().after += token.after;
            continue;
        }
        token.is_quoted = token.is_quoted || !closing_.empty();
        tokens_.push_back(std::move(token));
    }
}

void Tokeniser::push(Token token) {
    Token* const last = tokens_.empty() ? nullptr : &tokens_.back();
    if (std::exchange(fits_article_, false) && world_.language.has_english_grammar && last != nullptr &&
        last->runs_on() && !last->thing &&
        (last->text == "a" || last->text == "an" || last->text == "An" || (last->text == "A" && tokens_.size() == 1))) {
        last->text.replace(1, std::string::npos, article_before(in_small_letters(token.text)).substr(1));
    }
    // As in "{subject.them}self".
    if (last != nullptr && last->after.empty()) {
        last->text += token.text;
        last->thing = last->is_pronoun ? last->thing : ThingId();
        return;
    }
    token.is_quoted = !closing_.empty();
    tokens_.push_back(std::move(token));
}

void Tokeniser::add_mark(std::string_view mark, bool is_before_word) {
    if (tokens_.empty()) {
        tokens_.emplace_back();
    }
    Token& last = tokens_.back();
    const bool is_after_word = last.after.empty() && !last.text.empty();
    last.after += mark;
    if (mark == " ") {
        return;
    }
    if (mark == closing_ && !(is_after_word && is_before_word)) {
        closing_ = {};
    } else if (closing_.empty() && !is_after_word) {
        using Marks = std::pair<std::string_view, std::string_view>;
        static constexpr auto pairs =
            std::to_array<Marks>({{"“", "”"}, {"\"", "\""}, {"‘", "’"}, {"'", "'"}, {"«", "»"}, {"„", "“"}});
        const auto opened = std::ranges::find(pairs, mark, &Marks::first);
        closing_ = opened != pairs.end() ? opened->second : std::string_view();
    }
}

bool ends_sentence(const Tokens& tokens, std::size_t place) {
    if (place + 1 >= tokens.size()) {
        return true;
    }
    const Token& token = tokens[place];
    const Token& next = tokens[place + 1];
    if (token.runs_on() || token.after.find_first_of(".!?") == std::string::npos ||
        token.after.find_first_of(" \n") == std::string::npos) {
        return false;
    }
    if (token.is_quoted && !next.is_quoted && place + 2 < tokens.size() && is_verb_of_speech(tokens[place + 2].text)) {
        return token.after.find('.') != std::string::npos;
    }
    const bool is_shortened = token.text == "Mr" || token.text == "Mrs" || token.text == "Dr" || token.text == "St";
    return !is_shortened && (next.thing || !absl::ascii_islower(next.text[0]));
}

bool starts_sentence(const Tokens& tokens, std::size_t place) {
    return place == 0 || tokens[place - 1].text.empty() || ends_sentence(tokens, place - 1);
}

std::size_t end_of_first_sentence(const Tokens& tokens) {
    std::size_t place = 0;
    while (!ends_sentence(tokens, place)) {
        ++place;
    }
    return std::min(place + 1, tokens.size());
}

bool mentions(const Tokens& tokens, ThingId thing) {
    return std::ranges::find(tokens, thing, &Token::thing) != tokens.end();
}

void append_sentences(Tokens& tokens, Tokens more) {
    if (more.empty()) {
        return;
    }
    const bool opens_with_mark = !tokens.empty() && more[0].text.empty();
    if (!tokens.empty()) {
        std::string& after = tokens.back().after;
        after += after.empty() ? ". " : after.ends_with(' ') || after.ends_with('\n') ? "" : " ";
        after += opens_with_mark ? more[0].after : "";
    }
    std::move(more.begin() + (opens_with_mark ? 1 : 0), more.end(), std::back_inserter(tokens));
}

} // namespace dramaturg::narration
