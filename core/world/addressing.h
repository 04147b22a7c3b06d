#pragma once

#include "core/world/world.h"

#include <string>
#include <string_view>

// Turning a text round to address its reader as "you". The grammar is English.

namespace dramaturg {

/// While a text is put together, these two private-use characters stand for the reader: where the name would be, and
/// where it is sure to be a verb's subject.
inline constexpr std::string_view you_by_name = "\uE000";
inline constexpr std::string_view you_as_subject = "\uE001";

/// "calls" gives "call", and "is" gives "are". Any other word stays as it is.
std::string second_person(std::string_view verb);

/// The same for the first word of a phrase.
std::string said_of_reader(std::string phrase);

/// What stands for the reader where a text asks for their `name`, `they`, `them` or `their`.
std::string_view reader_word(const StockPhrases& stock, TraitId field);

/// Writes out the reader's marks as "you" or "your", and makes the verb after a subject agree. `starts_sentence` says
/// whether the text does, and afterwards whether what follows it would.
std::string address_reader(const StockPhrases& stock, std::string_view text, bool& starts_sentence);

} // namespace dramaturg
