#pragma once

#include "core/editing/tabbed_text.h"

namespace dramaturg {

/// The cells of a CSV text, with a row for every line, blank ones too. A stray quotation mark is kept as text.
CellTexts read_separated(std::string_view text, char separator);

std::string quoted_cell(std::string_view text);

} // namespace dramaturg
