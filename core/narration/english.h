#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What the narrator knows of English words. Each is given in small letters, and a verb as it follows "she".
namespace dramaturg::narration {

/// The kinds of small word by which the shape of a sentence is told.
enum class WordClass : std::uint8_t {
    other,
    determiner,
    /// One that can only be followed by an object.
    preposition,
    /// "and", "but", "or", "then".
    conjunction,
    /// It opens a clause that has a subject of its own.
    subordinator,
    /// "she", "it", "somebody".
    subject,
    /// "him", "herself".
    object,
    auxiliary,
    adverb,
};

WordClass class_of(std::string_view word);
bool is_article(std::string_view word);
/// "dr", "aunt", "captain".
bool is_title(std::string_view word);

/// Whether it has the form of a verb in the present, as any plural noun has too.
bool ends_like_a_verb(std::string_view word);
/// Whether it is in the present, and common as a verb.
bool is_common_verb(std::string_view word);
bool is_past(std::string_view word);
/// "says", "asks".
bool is_verb_of_speech(std::string_view word);

/// "takes" gives "take", and "is" gives "be". Nothing for a verb such as "can".
std::optional<std::string> infinitive(std::string_view verb);
/// "takes" gives "took".
std::string past_tense(std::string_view verb);

/// "a" or "an".
std::string_view article_before(std::string_view word);
/// "in" for a kitchen, "at" for a quay and "on" for a roof.
std::string_view preposition_for(std::string_view place);
/// Whether one can come "in" there.
bool is_enclosed(std::string_view place);
/// Whether a place's name wants "the" before it, and lacks it.
bool lacks_article(std::string_view place);

} // namespace dramaturg::narration
