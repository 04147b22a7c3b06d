#pragma once

#include "core/world/file/json_reader.h"

#include <optional>

// JSON pointers, kept as the texts that diagnostics and uses carry.
namespace dramaturg {

/// The keys, from the outside in.
std::vector<std::string> keys_of(const std::string& pointer);
/// A key as a place in a list.
std::optional<std::size_t> as_index(std::string_view key);
/// The same for a pointer's last key; 0 if that is no place.
std::size_t place_in_list(const std::string& pointer);

std::string pointer_to(const std::string& list, std::size_t index);
std::string parent_of(std::string_view pointer);
/// The first `depth` keys: with 2, the definition that the pointer is in.
std::string outer_part(std::string_view pointer, int depth);
/// Whether `pointer` is `base` or leads inside it.
bool is_within(std::string_view pointer, std::string_view base);
/// Puts "/a/9" before "/a/10", and both after "/a".
bool comes_before(std::string_view one, std::string_view other);

/// The value at a pointer; null if there is none.
const Json& value_at(const Json& document, const std::string& pointer);
/// The text under a key; empty if there is none.
std::string text_in(const Json& object, std::string_view key);
/// The list under a key; empty if there is none.
const std::vector<Json>& list_in(const Json& object, std::string_view key);

} // namespace dramaturg
