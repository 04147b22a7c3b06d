#pragma once

#include "core/editing/edit.h"
#include "core/editing/lines/lines.h"

namespace dramaturg {

/// Whether the document still has a line as it was listed.
bool is_current(const Json& document, const WorldLine& line);

/// Gives lines other words, and updates them to match. Those in one script must be in order. A line that goes by its
/// words takes its translations to its new id, where they are stale.
Edit reword(const Json& document, std::span<const std::pair<WorldLine*, std::string>> changes);

/// Leaves what is in braces alone. With a capital, `from` gives `to` with one.
std::string replace_in_prose(std::string words, const std::string& from, const std::string& to);

} // namespace dramaturg
