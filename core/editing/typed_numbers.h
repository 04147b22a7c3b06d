#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

// Numbers as people write them, in whichever country.
namespace dramaturg {

enum class DecimalMark : std::uint8_t { point, comma };

/// What a text means to somebody who writes decimals with `mark`, and groups digits with the other mark, a space or an
/// apostrophe. With `is_bounded`, nothing outside -1 to 1 counts.
std::optional<double> read_number(std::string_view text, DecimalMark mark, bool is_bounded = false);

/// All that a typed number may mean: nothing, one number, or for “1,200” both 1200 and 1.2. “1.125” is a decimal, as it
/// is wherever Dramaturg writes it. With `is_bounded`, of two readings one from -1 to 1 wins.
std::vector<double> read_typed_number(std::string_view text, bool is_bounded = false);

} // namespace dramaturg
