#pragma once

#include "core/world/file/json_reader.h"

#include <string>
#include <string_view>

namespace dramaturg {

bool is_utf8(std::string_view text);

/// For a file that names its own encoding. It refuses a name that the system does not know, and the first line with
/// bytes that mean nothing in that encoding.
Read<std::string> to_utf8(std::string_view bytes, const std::string& encoding);

} // namespace dramaturg
