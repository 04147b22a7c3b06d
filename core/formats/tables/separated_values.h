#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dramaturg {

struct SeparatedRow {
    std::span<const std::string> cells;
    /// Where it starts in the text.
    std::size_t offset = 0;
    /// Whether the text ended inside its last cell's quotation marks.
    bool is_unclosed = false;
};

/// Visits each row of a CSV text, blank ones too, until `visit` returns false. A stray quotation mark is kept as text.
void each_separated_row(std::string_view text, char separator, const std::function<bool(const SeparatedRow&)>& visit);

/// The cells of all those rows.
std::vector<std::vector<std::string>> read_separated(std::string_view text, char separator);

std::string quoted_cell(std::string_view text);

} // namespace dramaturg
