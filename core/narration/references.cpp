#include "core/narration/references.h"

#include "core/narration/clauses.h"
#include "core/syntax/names.h"

namespace dramaturg::narration {
namespace {

bool is_possessive(const Tokens& tokens, std::size_t place) {
    return tokens[place].has_apostrophe() && place + 2 < tokens.size() && tokens[place + 1].text == "s" &&
           tokens[place + 1].runs_on();
}

bool is_verb(const Token& token) { return !token.thing && (ends_like_a_verb(token.text) || is_past(token.text)); }

/// Whether the token is the object of a verb whose subject is the same person.
bool is_own_object(const Tokens& tokens, std::size_t place) {
    for (std::size_t later = place; later > 0 && tokens[later - 1].runs_on(); --later) {
        const std::size_t earlier = later - 1;
        const Token& token = tokens[earlier];
        if (token.thing == tokens[place].thing) {
            return !predicate_of(tokens, earlier).verbs.empty();
        }
        if (token.word_class() == WordClass::subordinator || token.word_class() == WordClass::subject ||
            token.text == "with" || token.text == "behind" || token.text == "beside" ||
            (token.thing && (tokens[earlier + 1].text == "to" || !predicate_of(tokens, earlier).verbs.empty()) &&
             earlier + 2 != place)) {
            return false;
        }
    }
    return false;
}

/// The word that runs on into a name, unless that is the narrator's.
const Token* word_before(const Tokens& tokens, std::size_t place) {
    return place > 0 && tokens[place - 1].runs_on() && !tokens[place - 1].ends_lead ? &tokens[place - 1] : nullptr;
}

/// As in "the late Ann", "Bo’s Ann", and “No,” says Ann.
bool is_bound_by_word_before(const Tokens& tokens, std::size_t place) {
    const Token* before = word_before(tokens, place);
    if (before == nullptr) {
        return place > 0 && tokens[place - 1].has_apostrophe();
    }
    if (is_verb(*before)) {
        return place > 1 && tokens[place - 2].is_quoted;
    }
    const WordClass sort = before->word_class();
    return (sort == WordClass::other && !before->thing) || (sort == WordClass::determiner && before->text != "her") ||
           (before->text == "by" && !tokens[place].runs_on() && !tokens[place].has_apostrophe());
}

/// As in "Ann, the cook", and a list of names.
bool is_bound_by_words_after(const Tokens& tokens, std::size_t place) {
    const Token* next = tokens[place].has_comma() && place + 1 < tokens.size() ? &tokens[place + 1] : nullptr;
    return next != nullptr && (next->text == "who" || next->thing || next->word_class() == WordClass::determiner);
}

/// Whether a name stands beside another of its kind, with only a comma or "and" between.
bool is_listed(const World& world, const Tokens& tokens, std::size_t place) {
    const auto is_alike = [&](std::size_t other) {
        return other < tokens.size() && tokens[other].thing &&
               world.things[tokens[other].thing].kind == world.things[tokens[place].thing].kind;
    };
    const auto is_and = [&](std::size_t other) { return other < tokens.size() && tokens[other].text == "and"; };
    return (tokens[place].has_comma() && is_alike(place + 1)) ||
           (is_alike(place - 1) && tokens[place - 1].has_comma()) ||
           (tokens[place].runs_on() && is_and(place + 1) && is_alike(place + 2)) ||
           (is_and(place - 1) && is_alike(place - 2) && tokens[place - 2].runs_on());
}

bool can_be_subject(const Tokens& tokens, std::size_t place) {
    if (!tokens[place].runs_on() || place + 1 == tokens.size()) {
        return false;
    }
    const bool is_first_of_pair = tokens[place + 1].text == "and" && starts_sentence(tokens, place);
    const bool is_second_of_pair =
        place > 1 && tokens[place - 1].text == "and" && tokens[place - 2].thing && tokens[place - 2].runs_on();
    return !is_second_of_pair && (is_first_of_pair || !predicate_of(tokens, place).verbs.empty());
}

} // namespace

void References::shorten(Tokens& tokens) {
    // Each name is weighed against the whole passage, which for a runaway text would take too long.
    if (constexpr std::size_t most_tokens = 2000; tokens.size() > most_tokens) {
        note(tokens);
        return;
    }
    const bool knows_grammar = world_->language.has_english_grammar;
    if (addressed_ && knows_grammar) {
        address(tokens);
    }
    name(tokens);
    for (std::size_t place = 0; knows_grammar && place < tokens.size(); ++place) {
        const Token& token = tokens[place];
        if (!token.is_name() || token.is_quoted || !world_->actors().contains(token.thing) ||
            (token.has_comma() && is_clear(tokens, place, Case::subject) && move_aside_forward(tokens, place))) {
            continue;
        }
        if (const std::optional<Case> form = case_at(tokens, place); form && is_clear(tokens, place, *form)) {
            use_pronoun(tokens, place, *form);
        }
    }
    note(tokens);
}

void References::name(Tokens& tokens) {
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        Token& token = tokens[place];
        if (!token.is_name() || token.is_quoted) {
            continue;
        }
        Acquaintance& known = acquaintance_[token.thing.index];
        const std::string& brief = names_->short_name(token.thing);
        if (known != Acquaintance::none && !brief.empty() && token.text == world_->things[token.thing].label()) {
            token.text = brief;
        } else if (known != Acquaintance::none && world_->language.has_english_grammar &&
                   (token.text.starts_with("a ") || token.text.starts_with("an "))) {
            token.text = world_->stock.word(Stock::the, {token.text.substr(token.text.find(' ') + 1)});
        }
        known = std::max(known, Acquaintance::named);
        if (known == Acquaintance::named && !world_->things[token.thing].introduction.empty()) {
            introduce(tokens, place);
        }
    }
}

void References::note(const Tokens& tokens) {
    before_.clear();
    present_.clear();
    followed_.reset();
    for (const Token& token : tokens) {
        if (world_->actors().contains(token.thing)) {
            before_.push_back(token.thing);
            present_.insert(present_.end(), token.is_retold ? 0 : 1, token.thing);
        }
    }
}

Stock References::pronouns_of(ThingId actor) const {
    return actor == addressed_ ? Stock::you : world_->things[actor].pronouns;
}

bool References::is_rival(ThingId actor, ThingId other) const {
    return other != actor && world_->actors().contains(other) &&
           pronoun(other, Case::subject) == pronoun(actor, Case::subject);
}

/// A pronoun looks back to the passage before, or to an earlier place in its own. Only a subject that comes first may
/// be followed by somebody else whom it could stand for.
bool References::is_clear(const Tokens& tokens, std::size_t place, Case form) const {
    const ThingId actor = tokens[place].thing;
    const auto is_it_rival = [&](ThingId other) { return is_rival(actor, other); };
    const auto earlier = std::span(tokens).first(place);
    if (form == Case::reflexive) {
        return true;
    }
    // Two other names are enough to put the passage before out of mind.
    const auto others =
        std::ranges::count_if(earlier, [&](const Token& token) { return world_->actors().contains(token.thing); });
    const bool is_known = std::ranges::count(form == Case::subject ? before_ : present_, actor) > 0 && others < 2 &&
                          followed_.value_or(actor) == actor;
    // The author's own "he" may be for somebody else who is there.
    const auto is_authors = [&](const Token& token) {
        return !token.thing && token.text == capitalised(pronoun(actor, Case::subject));
    };
    if (std::ranges::any_of(tokens, is_it_rival, &Token::thing) && std::ranges::any_of(tokens, is_authors)) {
        return false;
    }
    return (is_known || std::ranges::count(earlier, actor, &Token::thing) > 0) &&
           std::ranges::none_of(before_, is_it_rival) &&
           std::ranges::none_of(form == Case::subject && is_known ? earlier : std::span(tokens), is_it_rival,
                                &Token::thing);
}

std::optional<Case> References::case_at(const Tokens& tokens, std::size_t place) {
    if (is_bound_by_word_before(tokens, place) || is_bound_by_words_after(tokens, place)) {
        return std::nullopt;
    }
    if (tokens[place].has_apostrophe()) {
        return is_possessive(tokens, place) ? std::optional(Case::possessive) : std::nullopt;
    }
    const Token* before = word_before(tokens, place);
    const bool has_verb = tokens[place].runs_on() && !predicate_of(tokens, place).verbs.empty();
    if (before != nullptr && (before->word_class() == WordClass::preposition || (is_verb(*before) && !has_verb))) {
        return is_own_object(tokens, place) ? Case::reflexive : Case::object;
    }
    return can_be_subject(tokens, place) ? std::optional(Case::subject) : std::nullopt;
}

const std::string& References::pronoun(ThingId actor, Case form) const {
    return world_->stock.pronoun(pronouns_of(actor), form);
}

bool References::use_pronoun(Tokens& tokens, std::size_t place, Case form) const {
    const ThingId actor = tokens[place].thing;
    if (const Stock pronouns = pronouns_of(actor);
        form == Case::subject && (pronouns == Stock::they || pronouns == Stock::you)) {
        const Predicate predicate = predicate_of(tokens, place);
        if (pronouns == Stock::they && (!predicate.is_sure || predicate.verbs.empty())) {
            return false;
        }
        make_plural(tokens, predicate);
    }
    tokens[place].text = pronoun(actor, form);
    tokens[place].is_pronoun = true;
    if (form == Case::possessive && is_possessive(tokens, place)) {
        tokens[place].after = " ";
        tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(place) + 1);
    }
    return true;
}

/// Whether the reader is in a passage, and the author's own "she" or "his" there can be nobody else.
bool References::owns_pronouns(const Tokens& tokens) const {
    const Stock own = world_->things[addressed_].pronouns;
    const auto could_claim_them = [&](const Token& token) {
        return token.thing == addressed_
                   ? token.is_pronoun && token.text.starts_with(pronoun(addressed_, Case::subject))
                   : world_->actors().contains(token.thing) && pronouns_of(token.thing) == own;
    };
    return own != Stock::it && own != Stock::they && mentions(tokens, addressed_) &&
           std::ranges::none_of(tokens, could_claim_them);
}

std::optional<Case> References::case_of_pronoun(const Tokens& tokens, std::size_t place) const {
    const auto own = [&](Case form) -> const std::string& {
        return world_->stock.pronoun(world_->things[addressed_].pronouns, form);
    };
    const std::string word = in_small_letters(tokens[place].text);
    const Token* next = tokens[place].runs_on() && place + 1 < tokens.size() ? &tokens[place + 1] : nullptr;
    const bool has_noun = next != nullptr && !next->thing && next->word_class() == WordClass::other;
    if (word == own(Case::subject)) {
        return Case::subject;
    }
    if (word == own(Case::reflexive)) {
        return Case::reflexive;
    }
    if (word == own(Case::possessive) && (word != own(Case::object) || has_noun)) {
        return Case::possessive;
    }
    return word == own(Case::object) ? std::optional(Case::object) : std::nullopt;
}

void References::address(Tokens& tokens) const {
    const bool turns_pronouns = owns_pronouns(tokens);
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        const Token& token = tokens[place];
        if (token.is_quoted || (token.thing ? token.thing != addressed_ : !turns_pronouns)) {
            continue;
        }
        const Case likeliest = is_possessive(tokens, place) ? Case::possessive : Case::subject;
        if (const std::optional<Case> form =
                token.is_name() ? case_at(tokens, place).value_or(likeliest) : case_of_pronoun(tokens, place)) {
            tokens[place].thing = addressed_;
            use_pronoun(tokens, place, *form);
        }
    }
}

/// It waits for a place where it can stand between commas. The author's own words there do as well.
void References::introduce(Tokens& tokens, std::size_t place) {
    Token& token = tokens[place];
    if (token.has_apostrophe() || is_listed(*world_, tokens, place) ||
        (token.is_retold && !world_->is_actor(token.thing))) {
        return;
    }
    acquaintance_[token.thing.index] = Acquaintance::introduced;
    Tokeniser words(*world_, *names_);
    words.add_text(world_->things[token.thing].introduction);
    if (Tokens aside = words.take(); !is_bound_by_words_after(tokens, place) && !aside[0].text.empty()) {
        aside.back().after += token.runs_on() ? ", " : token.after;
        token.after = ", ";
        tokens.insert(tokens.begin() + static_cast<std::ptrdiff_t>(place) + 1, aside.begin(), aside.end());
    }
}

} // namespace dramaturg::narration
