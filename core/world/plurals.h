#pragma once

#include <cstdint>
#include <string_view>

namespace dramaturg {

/// How a language sorts numbers, by Unicode's plural rules for whole ones.
struct Plurals {
    /// In the order in which their forms are written.
    std::string_view categories = "one, other";
    std::size_t (*place_of)(std::uint64_t count) = [](std::uint64_t count) -> std::size_t {
        return count == 1 ? 0 : 1;
    };

    /// Those of English, for a language that it does not know.
    static Plurals of(std::string_view tag);

    [[nodiscard]] std::size_t size() const;
    /// Among so many forms, of which the last also serves for a fraction and for any category after it.
    [[nodiscard]] std::size_t form_for(double number, std::size_t forms) const;
};

} // namespace dramaturg
