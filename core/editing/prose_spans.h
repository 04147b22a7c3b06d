#pragma once

#include "core/syntax/span.h"
#include "core/world/file/json_reader.h"
#include "core/world/hash_map.h"

#include <vector>

// Which parts of a text are words for a reader, and not names or expressions.
namespace dramaturg {

/// For a template, or a plain text. They are in order.
std::vector<Span> prose_in(std::string_view words);
std::vector<Span> prose_in_script(std::string_view script);

std::size_t count_words(std::string_view words);

/// In small letters: the words in the names of a world's things, and its `spellings`.
HashSet<std::string> own_words_of(const Json& document);

} // namespace dramaturg
