#pragma once

#include <absl/strings/charconv.h>

#include <optional>
#include <string_view>

namespace dramaturg {

/// Takes a decimal number off the front of a text. It is nothing if there is none, or if a double cannot hold it.
/// Not every standard library has `from_chars` for doubles, and Abseil's would also take "0x" for hexadecimal.
inline std::optional<double> take_decimal(std::string_view& text) {
    const std::size_t sign = text.starts_with('-') ? 1 : 0;
    const bool is_hex = text.substr(sign).starts_with("0x") || text.substr(sign).starts_with("0X");
    const std::string_view digits = is_hex ? text.substr(0, sign + 1) : text;
    double number = 0;
    const auto [end, error] = absl::from_chars(digits.data(), digits.data() + digits.size(), number);
    text.remove_prefix(static_cast<std::size_t>(end - digits.data()));
    return error == std::errc() ? std::optional(number) : std::nullopt;
}

} // namespace dramaturg
