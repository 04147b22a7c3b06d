#include "core/formats/storytron/sentence.h"

#include "core/syntax/names.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>

#include <algorithm>

namespace dramaturg::stw {
namespace {

/// `words` has a space before and after each.
bool is_among(const std::string& word, const std::string& words) { return absl::StrContains(words, " " + word + " "); }

std::string first_word(const std::string& words) { return words.substr(0, words.find(' ')); }

bool is_bare(const Phrase& phrase) { return phrase.socket->text.label == "TheName" && phrase.suffix.words == ""; }

bool is_utterance(const std::string& label) {
    return label.find_first_of(".!?,") != std::string::npos || absl::StrContains(first_word(label), '\'') ||
           is_among(first_word(label), " no yes not never OK I ");
}

/// What English puts between a verb and the person, where the label leaves it out.
std::string preposition_after(const std::string& label) {
    const std::string last = label.substr(label.rfind(' ') + 1);
    for (const auto& [preposition, words] :
         {std::pair(" with", " agree argue chat dance disagree empathize flirt laugh plead sympathize talk "),
          {" to", " apologize complain confess cry lie listen reply respond speak "},
          {" at", " look shout smile stare yell "},
          {" from", " apology "}}) {
        if (is_among(last, words)) {
            return preposition;
        }
    }
    return "";
}

/// Makes the verb follow its subject. The player's "you" turns it back.
void conjugate(const Verb& verb, Phrase& action, Phrase* object) {
    const bool is_label = action.socket->text.label == "TheName";
    const bool leads_to_object = object != nullptr && is_bare(action);
    if (action.text.op == "if" && action.text.parts[0].is("subject == reader") && action.text.parts[1].words &&
        third_person(action.text.parts[1].words.value_or("")) == action.text.parts[2].words) {
        action.text = Term(action.text.parts[1]);
    }
    const std::string words = action.text.words.value_or("");
    if (words.empty()) {
        return;
    }
    if (is_label && is_utterance(verb.label)) {
        action.text = quoted("says “" + capitalised(words) + "”" + (leads_to_object ? " to" : ""));
    } else if (const std::string head = first_word(words);
               leads_to_object && is_among(head, " ask tell ") && head != words && object->suffix.words == "") {
        action.text = quoted(third_person(head));
        object->text =
            joined({object->text, quoted(absl::StrReplaceAll(words.substr(head.size()), {{" re ", " about "}}))});
    } else {
        action.text = quoted(third_person(words) + (leads_to_object ? preposition_after(words) : ""));
    }
}

/// Bare words at the end, which nothing joins to the sentence, go in brackets.
void bracket_loose_words(std::vector<Phrase>& phrases) {
    const auto is_loose = [&](std::size_t place) {
        const Phrase& before = phrases[place - 1];
        return is_bare(phrases[place]) && phrases[place].socket->index > Socket::verb && before.suffix.words == "" &&
               (before.socket->index > Socket::verb || phrases[place].socket->kind > Kind::verb);
    };
    std::size_t first = phrases.size();
    while (first > 1 && is_loose(first - 1)) {
        --first;
    }
    for (std::size_t place = first; place < phrases.size(); ++place) {
        phrases[place].text = joined(
            {quoted(place == first ? "(" : ""), phrases[place].text, quoted(place + 1 == phrases.size() ? ")" : ",")});
    }
}

/// The texts that it chooses among, if it does.
std::span<const Term> ways_of(const Term& text) {
    if (text.op == "if") {
        return std::span(text.parts).subspan(1);
    }
    return text.op == "pick" || text.op == "band" ? std::span(text.parts.back().parts) : std::span<const Term>();
}

Term with_each_way(const Term& text, Term (*change)(const Term&)) {
    std::vector<Term> ways;
    std::ranges::transform(ways_of(text), std::back_inserter(ways), change);
    if (ways.empty() || text.op == "if") {
        return ways.empty() ? text : choice(text.parts[0], ways[0], ways[1]);
    }
    return one_of(std::move(ways), text.op == "band" ? std::optional(text.parts[0]) : std::nullopt);
}

bool needs_no_space(const Term& text) {
    if (text.words) {
        return text.words->empty() || absl::StrContains(" .,:;!?\n", (*text.words)[0]) || text.words->starts_with("'s");
    }
    return text.op == "++" ? needs_no_space(text.parts[0]) : std::ranges::any_of(ways_of(text), needs_no_space);
}

/// With a space before it, unless it comes out empty or as punctuation.
Term spaced(const Term& text) {
    if (!needs_no_space(text)) {
        return joined({quoted(" "), text});
    }
    if (text.op != "++") {
        return with_each_way(text, spaced);
    }
    std::vector<Term> parts = text.parts;
    parts[0] = spaced(parts[0]);
    return joined(parts);
}

/// Without the spaces at its end, since the next piece brings its own.
Term trimmed_end(const Term& text) {
    if (text.op != "++") {
        return text.words ? quoted(text.words->substr(0, text.words->find_last_not_of(' ') + 1))
                          : with_each_way(text, trimmed_end);
    }
    std::vector<Term> parts = text.parts;
    parts.back() = trimmed_end(parts.back());
    return joined(parts);
}

/// Whether any way that it can come out ends a sentence.
bool may_be_closed(const Term& text) {
    static constexpr auto marks =
        std::to_array<std::string_view>({".", "!", "?", ":", "\"", ".”", "!”", "?”", "'", "\n"});
    if (text.words) {
        return std::ranges::any_of(marks,
                                   [&](std::string_view mark) { return text.words.value_or("").ends_with(mark); });
    }
    return text.op == "++" ? may_be_closed(text.parts.back()) : std::ranges::any_of(ways_of(text), may_be_closed);
}

std::string to_template(const Term& text) {
    std::string written;
    for (const Term& part : text.op == "++" ? text.parts : std::vector{text}) {
        written += part.words ? absl::StrReplaceAll(*part.words, {{"{", "{{"}, {"}", "}}"}})
                              : "{" + (part.op == "name" ? part.parts[0] : part).text + "}";
    }
    return capitalised(std::string(absl::StripAsciiWhitespace(written)));
}

} // namespace

std::string third_person(const std::string& words) {
    const std::string verb = first_word(words);
    const std::string rest = words.substr(verb.size());
    const bool is_inflected =
        (verb.ends_with('s') && !verb.ends_with("ss")) || (verb.ends_with("ed") && !verb.ends_with("eed"));
    if (verb.size() < 2 || is_inflected || !std::ranges::all_of(verb, absl::ascii_islower) ||
        is_among(verb, " can cannot could did had may might must shall should will would the an of in at to for with "
                       "and just now also ") ||
        (verb.ends_with("ly") && !is_among(verb, " apply reply fly rely comply imply supply bully rally "))) {
        return words;
    }
    if (is_among(verb, " be am are have ")) {
        return (verb == "have" ? "has" : "is") + rest;
    }
    if (verb.ends_with('y') && !absl::StrContains("aeou", verb[verb.size() - 2])) {
        return verb.substr(0, verb.size() - 1) + "ies" + rest;
    }
    const bool hisses = absl::StrContains("sxzo", verb.back()) || verb.ends_with("sh") || verb.ends_with("ch");
    return verb + (hisses ? "es" : "s") + rest;
}

std::string sentence_for(const Verb& verb, std::vector<Phrase> phrases) {
    const bool has_subject =
        phrases.size() > 1 && phrases[0].text.op == "name" && phrases[0].text.parts[0].is("subject");
    if (has_subject && phrases[1].socket->index == Socket::verb) {
        if (phrases[0].suffix.words == "") {
            const bool has_object = phrases.size() > 2 && phrases[2].socket == verb.socket(Socket::object, Kind::actor);
            conjugate(verb, phrases[1], has_object ? &phrases[2] : nullptr);
        } else if (phrases[0].suffix.words == "says" && phrases[1].socket->text.label == "TheName") {
            phrases[1].text = quoted("“" + capitalised(verb.label) + "”");
        }
    }
    bracket_loose_words(phrases);
    Term whole = quoted("");
    for (const Phrase& phrase : phrases) {
        for (const Term& piece : {phrase.text, phrase.suffix}) {
            whole = joined({whole, trimmed_end(whole.words == "" ? piece : spaced(piece))});
        }
    }

    return to_template(whole.words == "" || may_be_closed(whole) ? whole : joined({whole, quoted(".")}));
}

} // namespace dramaturg::stw
