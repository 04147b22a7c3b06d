#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace dramaturg {

/// A half-open range of bytes in a script.
struct Span {
    std::uint32_t start = 0;
    std::uint32_t end = 0;

    [[nodiscard]] std::string_view in(std::string_view source) const { return source.substr(start, end - start); }
    friend bool operator==(Span, Span) = default;
};

/// Something wrong in one script. `fix` is a text that can replace the span to mend it.
struct Mistake {
    Span span;
    std::string message;
    std::optional<std::string> fix = std::nullopt;
};

/// How deep JSON values and the brackets and blocks of a script may nest.
inline constexpr int max_nesting = 200;

} // namespace dramaturg
