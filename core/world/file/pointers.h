#pragma once

#include "core/world/file/json_reader.h"
#include "core/world/pointer.h"

// Looking into JSON that may not have the form that it should.
namespace dramaturg {

/// The value at a pointer; null if there is none.
const Json& value_at(const Json& document, const Pointer& pointer);
/// The text under a key; empty if there is none.
std::string text_in(const Json& object, std::string_view key);
/// 0 unless it is a number.
double number_in(const Json& object, const std::string& key);
/// The list under a key; empty if there is none.
const std::vector<Json>& list_in(const Json& object, std::string_view key);

} // namespace dramaturg
