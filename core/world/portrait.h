#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace dramaturg {

/// A picture of a thing. The world holds it as a `data:` address, and so never has to read a file.
struct Portrait {
    static constexpr std::size_t max_bytes = 2U << 20U;

    /// "png" or "jpeg".
    std::string format;
    std::string bytes;
    /// The same for the same picture.
    std::uint64_t hash = 0;

    /// Nothing unless the bytes start as a PNG or a JPEG does, and are within the limit.
    static std::optional<Portrait> of_bytes(std::string bytes);
    static std::optional<Portrait> of_address(std::string_view address);
    [[nodiscard]] std::string address() const;
};

} // namespace dramaturg
