#pragma once

#include <string>
#include <string_view>
#include <vector>

// Cells as spreadsheet programs put them on the clipboard: tabs between them, and a line for each row.
namespace dramaturg {

using CellTexts = std::vector<std::vector<std::string>>;

/// With `is_text`, what a spreadsheet would run as a formula gets an apostrophe before it.
std::string as_cell(std::string text, bool is_text);

/// There is always a row, and each has a cell. Quotes are taken off a cell only if a spreadsheet would have had to put
/// them there, and not if the rows come out more even with them left on. `is_own` is for what `as_cell` wrote, which
/// needs no guessing.
CellTexts read_cells(std::string_view text, bool is_own);

} // namespace dramaturg
