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
    for (std::size_t earlier = place; earlier-- > 0 && tokens[earlier].runs_on();) {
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

} // namespace

void References::shorten(Tokens& tokens) {
    // Each name is weighed against the whole passage, which for a runaway text would take too long.
    if (constexpr std::size_t most_tokens = 2000; tokens.size() > most_tokens) {
        note(tokens);
        return;
    }
    if (addressed_) {
        address(tokens);
    }
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        const ThingId thing = tokens[place].thing;
        if (!tokens[place].is_name() || tokens[place].is_quoted) {
            continue;
        }
        if (!world_->actors().contains(thing)) {
            introduce(tokens[place]);
        } else if (tokens[place].has_comma() && is_clear(tokens, place, Case::subject) &&
                   move_aside_forward(tokens, place)) {
            continue;
        } else if (const std::optional<Case> form = case_at(tokens, place); form && is_clear(tokens, place, *form)) {
            use_pronoun(tokens, place, *form);
        }
    }
    note(tokens);
}

void References::note(const Tokens& tokens) {
    before_.clear();
    for (const Token& token : tokens) {
        if (world_->actors().contains(token.thing)) {
            before_.push_back(token.thing);
        }
    }
}

std::string_view References::pronouns_of(ThingId actor) const {
    return actor == addressed_ ? std::string_view("you") : world_->fixed_value(field::they, actor).text();
}

bool References::is_rival(ThingId actor, ThingId other) const {
    return other != actor && world_->actors().contains(other) && pronouns_of(other) == pronouns_of(actor);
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
    const bool is_known = std::ranges::count(before_, actor) > 0 && others < 2;
    return (is_known || std::ranges::count(earlier, actor, &Token::thing) > 0) &&
           std::ranges::none_of(before_, is_it_rival) &&
           std::ranges::none_of(form == Case::subject && is_known ? earlier : std::span(tokens), is_it_rival,
                                &Token::thing);
}

std::optional<References::Case> References::case_at(const Tokens& tokens, std::size_t place) const {
    const Token& token = tokens[place];
    const Token* before =
        place > 0 && tokens[place - 1].runs_on() && !tokens[place - 1].ends_lead ? &tokens[place - 1] : nullptr;
    const Token* next = place + 1 < tokens.size() && token.runs_on() ? &tokens[place + 1] : nullptr;
    const WordClass sort = before != nullptr ? before->word_class() : WordClass::conjunction;
    const bool follows_verb = before != nullptr && is_verb(*before);
    // As in "the late Ann", and “No,” says Ann.
    if ((sort == WordClass::other && !follows_verb && !before->thing) ||
        (sort == WordClass::determiner && before->text != "her") ||
        (follows_verb && place > 1 && tokens[place - 2].is_quoted) ||
        (place > 0 && tokens[place - 1].has_apostrophe()) || (before != nullptr && place > 1 && before->text == "s")) {
        return std::nullopt;
    }
    if (before != nullptr && before->text == "by" && next == nullptr) {
        return std::nullopt;
    }
    if (token.has_apostrophe()) {
        return is_possessive(tokens, place) ? std::optional(Case::possessive) : std::nullopt;
    }
    if (token.has_comma() && place + 1 < tokens.size() &&
        (tokens[place + 1].text == "who" || tokens[place + 1].thing ||
         tokens[place + 1].word_class() == WordClass::determiner)) {
        return std::nullopt;
    }
    if (sort == WordClass::preposition ||
        (follows_verb && (next == nullptr || predicate_of(tokens, place).verbs.empty()))) {
        return is_own_object(tokens, place) ? Case::reflexive : Case::object;
    }
    const bool is_in_pair = next != nullptr && next->text == "and" && starts_sentence(tokens, place);
    const bool is_second_of_pair = before != nullptr && before->text == "and" && place > 1 && tokens[place - 2].thing &&
                                   tokens[place - 2].runs_on();
    return next != nullptr && !is_second_of_pair && (is_in_pair || !predicate_of(tokens, place).verbs.empty())
               ? std::optional(Case::subject)
               : std::nullopt;
}

std::string References::pronoun(ThingId actor, Case form) const {
    if (actor == addressed_) {
        return form == Case::possessive ? "your" : form == Case::reflexive ? "yourself" : "you";
    }
    const TraitId trait = form == Case::subject ? field::they : form == Case::possessive ? field::their : field::them;
    return world_->fixed_value(trait, actor).text() + (form == Case::reflexive ? "self" : "");
}

bool References::use_pronoun(Tokens& tokens, std::size_t place, Case form) const {
    const ThingId actor = tokens[place].thing;
    if (const std::string_view pronouns = pronouns_of(actor);
        form == Case::subject && (pronouns == "they" || pronouns == "you")) {
        const Predicate predicate = predicate_of(tokens, place);
        if (pronouns == "they" && (!predicate.is_sure || predicate.verbs.empty())) {
            return false;
        }
        make_plural(tokens, predicate);
    }
    tokens[place].text = pronoun(actor, form);
    tokens[place].is_pronoun = true;
    if (form == Case::possessive) {
        tokens[place].after = " ";
        tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(place) + 1);
    }
    return true;
}

/// The author's own pronouns for the reader are turned too, where they can be nobody else's.
void References::address(Tokens& tokens) const {
    const auto own = [&](TraitId form) -> const std::string& { return world_->fixed_value(form, addressed_).text(); };
    const bool is_alone = mentions(tokens, addressed_) && own(field::they) != "it" && own(field::they) != "they" &&
                          std::ranges::none_of(tokens, [&](const Token& token) {
                              return token.thing != addressed_ && world_->actors().contains(token.thing) &&
                                     (token.is_pronoun && token.text == "you"
                                          ? false
                                          : world_->fixed_value(field::they, token.thing).text() == own(field::they));
                          });
    const bool was_worded_so = std::ranges::any_of(
        tokens, [&](const Token& token) { return token.thing == addressed_ && token.text.starts_with("you"); });
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        Token& token = tokens[place];
        if (token.is_quoted || (token.thing != addressed_ && (token.thing || !is_alone || was_worded_so))) {
            continue;
        }
        std::optional<Case> form;
        const std::string word = in_small_letters(token.text);
        const WordClass next =
            token.runs_on() && place + 1 < tokens.size() ? tokens[place + 1].word_class() : WordClass::conjunction;
        if (token.is_name()) {
            form = case_at(tokens, place).value_or(is_possessive(tokens, place) ? Case::possessive : Case::subject);
        } else if (word == own(field::they)) {
            form = Case::subject;
        } else if (word == own(field::them) + "self") {
            form = Case::reflexive;
        } else if (word == own(field::their) &&
                   (word != own(field::them) || (next == WordClass::other && !tokens[place + 1].thing))) {
            token = {"your", token.after, addressed_, true};
        } else if (word == own(field::them)) {
            form = Case::object;
        }
        if (form) {
            token.thing = addressed_;
            use_pronoun(tokens, place, *form);
        }
    }
}

/// "A brass key" is "the brass key" once the reader has met it.
void References::introduce(Token& token) {
    const bool is_indefinite = token.text.starts_with("a ") || token.text.starts_with("an ");
    if (is_indefinite && is_introduced_[token.thing.index]) {
        token.text.replace(0, token.text.find(' '), "the");
    }
    is_introduced_[token.thing.index] = true;
}

} // namespace dramaturg::narration
