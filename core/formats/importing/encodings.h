#pragma once

#include "core/world/file/json_reader.h"

#include <string>
#include <string_view>

namespace dramaturg {

bool is_utf8(std::string_view text);

/// What an XML file's byte-order mark or declaration names; empty for UTF-8. A declaration that can be read byte by
/// byte is in no other form of Unicode, whatever it says.
std::string encoding_of_xml(std::string_view bytes);

/// For a file that names its own encoding. It refuses a name that the system does not know, and the first line with
/// bytes that mean nothing in that encoding.
Read<std::string> to_utf8(std::string_view bytes, const std::string& encoding);

} // namespace dramaturg
