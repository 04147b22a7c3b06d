#include "core/world/addressing.h"

#include "core/syntax/names.h"

#include <algorithm>
#include <array>

namespace dramaturg {
namespace {

bool take_prefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

bool is_adverb(std::string_view word) {
    static constexpr auto adverbs = std::to_array<std::string_view>(
        {"afterwards",  "again",     "almost", "alone",    "already",   "also",    "always",       "besides",
         "doubtless",   "even",      "first",  "further",  "half",      "hence",   "however",      "indeed",
         "instead",     "just",      "later",  "likewise", "meanwhile", "never",   "nevertheless", "next",
         "nonetheless", "now",       "often",  "once",     "perhaps",   "quite",   "rather",       "seldom",
         "somehow",     "sometimes", "soon",   "still",    "then",      "thereby", "therefore",    "thereupon",
         "thus",        "too",       "twice"});
    return word.ends_with("ly") || std::ranges::count(adverbs, word) > 0;
}

/// Takes the words up to and including the verb off the front of `text`.
std::string take_verb(std::string_view& text) {
    std::string taken;
    for (bool more = true; more && take_prefix(text, " ");) {
        const std::string_view word = text.substr(0, word_length(text));
        text.remove_prefix(word.size());
        more = is_adverb(word);
        taken.append(" ").append(more ? std::string(word) : second_person(word));
    }
    return taken;
}

} // namespace

std::string second_person(std::string_view verb) {
    using Forms = std::pair<std::string_view, std::string_view>;
    static constexpr auto irregular = std::to_array<Forms>({{"is", "are"},
                                                            {"isn", "aren"},
                                                            {"was", "were"},
                                                            {"wasn", "weren"},
                                                            {"has", "have"},
                                                            {"hasn", "haven"},
                                                            {"doesn", "don"},
                                                            {"as", "as"},
                                                            {"quizzes", "quiz"},
                                                            {"gasses", "gas"},
                                                            {"busses", "bus"}});
    if (const auto found = std::ranges::find(irregular, verb, &Forms::first); found != irregular.end()) {
        return std::string(found->second);
    }
    // The endings below would take these for verbs without a final e.
    static constexpr auto with_e = std::to_array<std::string_view>(
        {"aches",   "avalanches", "axes", "belies",  "bellyaches", "boogies",   "caches",  "canoes",   "dies",
         "douches", "finesses",   "hies", "hoes",    "hogties",    "lies",      "outvies", "overlies", "reties",
         "sorties", "stymies",    "ties", "tiptoes", "toes",       "underlies", "unties",  "vies"});
    if (std::ranges::count(with_e, verb) > 0) {
        return std::string(verb.substr(0, verb.size() - 1));
    }
    // And these for verbs with one.
    static constexpr auto without_e = std::to_array<std::string_view>(
        {"aliases", "biases", "buses", "canvases", "caucuses", "choruses", "focuses", "gases", "refocuses"});
    if (std::ranges::count(without_e, verb) > 0) {
        return std::string(verb.substr(0, verb.size() - 2));
    }
    static constexpr auto endings = std::to_array<Forms>({{"ies", "y"},
                                                          {"shes", "sh"},
                                                          {"ches", "ch"},
                                                          {"sses", "ss"},
                                                          {"zzes", "zz"},
                                                          {"xes", "x"},
                                                          {"tzes", "tz"},
                                                          {"shoes", "shoe"},
                                                          {"oes", "o"},
                                                          {"ss", "ss"},
                                                          {"us", "us"},
                                                          {"s", ""}});
    for (const auto& [third, second] : endings) {
        if (verb.ends_with(third)) {
            return std::string(verb.substr(0, verb.size() - third.size())).append(second);
        }
    }
    return std::string(verb);
}

std::string said_of_reader(std::string phrase) {
    const std::size_t verb = word_length(phrase);
    return phrase.replace(0, verb, second_person(phrase.substr(0, verb)));
}

std::string_view reader_word(const StockPhrases& stock, TraitId field) {
    if (field == field::name || field == field::they) {
        return field == field::name ? you_by_name : you_as_subject;
    }
    return stock.pronoun(Stock::you, field == field::them ? Case::object : Case::possessive);
}

std::string address_reader(const StockPhrases& stock, std::string_view text, bool& starts_sentence) {
    std::string addressed;
    // As "{subject.them}self" comes out.
    const std::string youself = stock.pronoun(Stock::you, Case::object) + "self";
    while (!text.empty()) {
        if (take_prefix(text, youself)) {
            addressed += stock.pronoun(Stock::you, Case::reflexive);
            starts_sentence = false;
            continue;
        }
        const bool is_subject = take_prefix(text, you_as_subject);
        if (is_subject || take_prefix(text, you_by_name)) {
            const bool owns = take_prefix(text, "’s") || take_prefix(text, "'s");
            const bool acts = !owns && (is_subject || starts_sentence);
            const std::string& you = stock.pronoun(Stock::you, owns   ? Case::possessive
                                                               : acts ? Case::subject
                                                                      : Case::object);
            addressed += starts_sentence ? capitalised(you) : you;
            addressed += acts ? take_verb(text) : "";
            starts_sentence = false;
            continue;
        }
        const std::string_view letter = first_character(text);
        text.remove_prefix(letter.size());
        addressed += letter;
        const bool is_neutral = std::string_view(" \n\"“”").find(letter) != std::string_view::npos;
        starts_sentence = letter == "." || letter == "!" || letter == "?" || (starts_sentence && is_neutral);
    }
    return addressed;
}

} // namespace dramaturg
