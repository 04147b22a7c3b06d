#include "core/narration/clauses.h"

#include "core/syntax/names.h"
#include "core/world/addressing.h"

#include <absl/strings/ascii.h>

namespace dramaturg::narration {
namespace {

bool is_finite(const Token& token) {
    return !token.thing && (ends_like_a_verb(token.text) || class_of(token.text) == WordClass::auxiliary);
}

/// The place of the comma that closes an aside which starts after `place`, if a verb follows it.
std::optional<std::size_t> end_of_aside(const Tokens& tokens, std::size_t place) {
    while (!ends_sentence(tokens, ++place)) {
        if (tokens[place].has_comma() && is_finite(tokens[place + 1])) {
            return place;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> first_verb(const Tokens& tokens, std::size_t subject) {
    std::optional<std::size_t> before = subject;
    if (tokens[subject].has_comma()) {
        before = end_of_aside(tokens, subject);
    } else if (!tokens[subject].runs_on()) {
        return std::nullopt;
    }
    for (std::size_t place = before.value_or(tokens.size()) + 1; place < tokens.size(); ++place) {
        const Token& token = tokens[place];
        if (is_finite(token) || (!token.thing && is_past(token.text))) {
            return place;
        }
        if (!token.runs_on() || (token.word_class() != WordClass::adverb && token.text != "then")) {
            break;
        }
    }
    return std::nullopt;
}

enum class Guess : std::uint8_t { verb, noun, either };

/// Of a word that ends like a verb, and follows "and" or a comma. `is_listed` is whether a plural noun comes before
/// those.
Guess guess(const Tokens& tokens, std::size_t place, bool is_listed) {
    const Token& word = tokens[place];
    if (word.word_class() == WordClass::auxiliary || !ends_like_a_verb(word.text)) {
        return Guess::verb;
    }
    const Token* next = word.runs_on() && place + 1 < tokens.size() ? &tokens[place + 1] : nullptr;
    if (next != nullptr && (next->thing || next->word_class() == WordClass::determiner ||
                            next->word_class() == WordClass::object || next->text == "it")) {
        return Guess::verb;
    }
    if (next != nullptr && next->text == "of") {
        return word.text == "thinks" || word.text == "speaks" || word.text == "tells" ? Guess::verb : Guess::noun;
    }
    if (is_common_verb(word.text)) {
        return is_listed && next == nullptr ? Guess::either : Guess::verb;
    }
    return is_listed ? Guess::noun : Guess::either;
}

bool is_subject(const Tokens& tokens, std::size_t place) {
    return (tokens[place].thing || tokens[place].word_class() == WordClass::subject) && first_verb(tokens, place);
}

/// As in "Ann sings, and the dog howls".
bool may_open_clause(const Token& previous, const Token& joined, const Token& token) {
    return previous.text == "and" && joined.has_comma() && token.word_class() == WordClass::determiner &&
           !token.has_comma();
}

/// `joined` is the word before the conjunction or comma; null if the verb may be another subject's.
void consider_verb(const Tokens& tokens, std::size_t place, const Token* joined, Predicate& predicate) {
    if (joined == nullptr) {
        predicate.is_sure = false;
        return;
    }
    const bool is_listed =
        !joined->thing && ends_like_a_verb(joined->text) && joined != &tokens[predicate.verbs.back()];
    const Guess found = guess(tokens, place, is_listed);
    predicate.is_sure = predicate.is_sure && found != Guess::either;
    if (found != Guess::noun) {
        predicate.verbs.push_back(place);
    }
}

/// Up to the end of the sentence, or to where the same person is a subject again.
void add_marked_verbs(const Tokens& tokens, std::size_t subject, Predicate& predicate) {
    const ThingId who = tokens[subject].thing;
    for (std::size_t place = predicate.verbs[0] + 1; who && !ends_sentence(tokens, place - 1); ++place) {
        if (tokens[place].thing == who && is_subject(tokens, place)) {
            break;
        }
        if (tokens[place].agrees_with == who) {
            predicate.verbs.push_back(place);
        }
    }
}

Tokens first_sentence(Tokens tokens) {
    tokens.resize(end_of_first_sentence(tokens));
    tokens.back().after.clear();
    return tokens;
}

/// That of a first sentence which opens with a name, and has no speech in it.
std::optional<Predicate> plain_predicate(const Tokens& tokens) {
    if (tokens.empty() || !tokens[0].thing ||
        std::ranges::any_of(std::span(tokens).first(end_of_first_sentence(tokens)), &Token::is_quoted)) {
        return std::nullopt;
    }
    Predicate predicate = predicate_of(tokens, 0);
    return predicate.verbs.empty() ? std::nullopt : std::optional(std::move(predicate));
}

const Token* first_given(const Token* one, const Token& otherwise) { return one != nullptr ? one : &otherwise; }

} // namespace

Predicate predicate_of(const Tokens& tokens, std::size_t subject) {
    Predicate predicate;
    const std::optional<std::size_t> first = first_verb(tokens, subject);
    if (!first) {
        return predicate;
    }
    predicate.verbs.push_back(*first);
    // A clause with another subject lasts until the next comma.
    bool is_in_other_clause = false;
    // The word before a run of conjunctions, adverbs and commas.
    const Token* joined = nullptr;
    for (std::size_t place = *first + 1; !ends_sentence(tokens, place - 1); ++place) {
        const Token& token = tokens[place];
        const Token& previous = tokens[place - 1];
        const WordClass sort = token.word_class();
        if (!previous.runs_on() && !previous.has_apostrophe()) {
            is_in_other_clause = false;
            joined = &previous;
        }
        if (token.is_quoted || token.is_retold != tokens[subject].is_retold) {
            continue;
        }
        if (sort == WordClass::conjunction) {
            joined = first_given(joined, previous);
            continue;
        }
        const bool is_new_subject = is_subject(tokens, place);
        if (joined != nullptr && (is_new_subject || may_open_clause(previous, *joined, token))) {
            break;
        }
        if (joined != nullptr && is_finite(token) && !token.agrees_with) {
            consider_verb(tokens, place, is_in_other_clause ? nullptr : joined, predicate);
        }
        is_in_other_clause = is_in_other_clause || sort == WordClass::subordinator || is_new_subject;
        joined = sort == WordClass::adverb ? joined : nullptr;
    }
    add_marked_verbs(tokens, subject, predicate);
    return predicate;
}

void make_plural(Tokens& tokens, const Predicate& predicate) {
    for (const std::size_t place : predicate.verbs) {
        tokens[place].text = second_person(tokens[place].text);
    }
}

std::optional<Tokens> as_past_clause(Tokens tokens) {
    const std::optional<Predicate> predicate = plain_predicate(tokens);
    if (!predicate) {
        return std::nullopt;
    }
    if (tense_of(tokens) != Tense::action) {
        return first_sentence(std::move(tokens));
    }
    tokens = first_sentence(std::move(tokens));
    // What was so at the time goes into the past with it.
    Few<std::size_t> verbs(predicate->verbs.begin(), predicate->verbs.end());
    for (std::size_t place = 1; place < tokens.size(); ++place) {
        const Token& token = tokens[place];
        if (token.word_class() == WordClass::auxiliary) {
            verbs.push_back(place);
        } else if ((token.thing || token.word_class() == WordClass::subject || token.text == "who" ||
                    token.text == "which") &&
                   token.runs_on() && is_common_verb(tokens[std::min(place + 1, tokens.size() - 1)].text)) {
            std::ranges::copy(predicate_of(tokens, place).verbs, std::back_inserter(verbs));
        }
    }
    std::ranges::sort(verbs);
    verbs.erase(std::ranges::unique(verbs).begin(), verbs.end());
    for (const std::size_t place : verbs) {
        tokens[place].text = past_tense(tokens[place].text);
    }
    return tokens;
}

std::optional<Tense> tense_of(const Tokens& tokens) {
    const std::optional<Predicate> predicate = plain_predicate(tokens);
    if (!predicate) {
        return std::nullopt;
    }
    const std::string& verb = tokens[predicate->verbs[0]].text;
    if (ends_like_a_verb(verb)) {
        return Tense::action;
    }
    return is_past(verb) ? Tense::past : Tense::state;
}

bool join_predicates(Tokens& first, const Tokens& second, Tokens joint) {
    const std::size_t verbs = second.size() > 1 && second[0].runs_on() ? predicate_of(second, 0).verbs.size() : 0;
    if (verbs == 0 || std::ranges::count(second, "but", &Token::text) > 0 || !is_short_sentence(first) ||
        !first[0].thing || first[0].thing != second[0].thing || first[0].is_pronoun != second[0].is_pronoun) {
        return false;
    }
    // A list of verbs has its own "and".
    first.back().after = verbs > 1 ? ", " : " ";
    if (verbs == 1) {
        joint.back().after = " ";
        std::ranges::move(joint, std::back_inserter(first));
    }
    first.insert(first.end(), second.begin() + 1, second.end());
    return true;
}

bool is_short_sentence(const Tokens& tokens) {
    constexpr std::size_t most_words = 7;
    return !tokens.empty() && tokens.size() <= most_words && !tokens.back().is_quoted &&
           std::ranges::all_of(std::span(tokens).first(tokens.size() - 1), &Token::runs_on);
}

void add_at_end(Tokens& tokens, Tokens words) {
    words.back().after = std::exchange(tokens.back().after, " ");
    std::ranges::move(words, std::back_inserter(tokens));
}

std::optional<Tokens> as_attempt(Tokens tokens, Tokens trying) {
    const std::optional<Predicate> predicate = plain_predicate(tokens);
    if (!predicate || !predicate->is_sure || tokens[predicate->verbs[0]].text == "tries") {
        return std::nullopt;
    }
    for (const std::size_t place : predicate->verbs) {
        const std::optional<std::string> plain = infinitive(tokens[place].text);
        if (!plain || tokens[place].word_class() == WordClass::auxiliary) {
            return std::nullopt;
        }
        tokens[place].text = *plain;
    }
    tokens = first_sentence(std::move(tokens));
    if (!trying.empty()) {
        trying.back().after = " ";
    }
    tokens.insert(tokens.begin() + static_cast<std::ptrdiff_t>(predicate->verbs[0]), trying.begin(), trying.end());
    return tokens;
}

bool can_be_led_in(const Tokens& tokens) {
    return !tokens.empty() && !tokens[0].text.empty() &&
           (tokens[0].thing ||
            (tokens[0].text != "I" && class_of(in_small_letters(tokens[0].text)) != WordClass::other));
}

bool is_timeless(const Tokens& tokens) {
    return tense_of(tokens) == Tense::state && tokens.size() > 2 &&
           (tokens[2].text == "never" || tokens[2].text == "always");
}

void lead_in(Tokens& tokens, Tokens lead) {
    lead.back().ends_lead = true;
    if (!tokens[0].thing) {
        tokens[0].text = in_small_letters(tokens[0].text);
    }
    tokens.insert(tokens.begin(), std::make_move_iterator(lead.begin()), std::make_move_iterator(lead.end()));
}

bool move_aside_forward(Tokens& tokens, std::size_t subject) {
    const std::optional<std::size_t> last = tokens[subject].has_comma() ? end_of_aside(tokens, subject) : std::nullopt;
    if (!last || !starts_sentence(tokens, subject)) {
        return false;
    }
    Token& first = tokens[subject + 1];
    if (first.thing || first.word_class() == WordClass::determiner || first.word_class() == WordClass::subordinator) {
        return false;
    }
    first.text = capitalised(first.text);
    tokens[subject].after = " ";
    const auto start = tokens.begin() + static_cast<std::ptrdiff_t>(subject);
    std::rotate(start, start + 1, tokens.begin() + static_cast<std::ptrdiff_t>(*last) + 1);
    return true;
}

} // namespace dramaturg::narration
