#pragma once

#include "core/world/hash_map.h"

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

// The smallest parts of a saved game, as docs/saved-games.md describes them.
namespace dramaturg::saving {

/// Unwinds the reading of bytes that make no sense. It never leaves the function that was asked to read them.
struct Damage {
    std::string cause;
};

class ByteWriter {
public:
    void whole(std::uint64_t number) {
        for (; number >= 0x80U; number >>= 7U) {
            bytes_ += static_cast<char>(number | 0x80U);
        }
        bytes_ += static_cast<char>(number);
    }
    void integer(std::int64_t number) {
        whole((static_cast<std::uint64_t>(number) << 1U) ^ (number < 0 ? ~std::uint64_t{0} : 0));
    }
    void flag(bool flag) { whole(flag ? 1 : 0); }
    template <class Enum> void choice(Enum choice) { whole(static_cast<std::uint64_t>(choice)); }
    void number(double number);
    /// A text that has been written before is written as its number.
    void text(const std::string& text);
    void block(std::string_view bytes);
    template <class Range, class Write> void list(const Range& items, Write write) {
        whole(static_cast<std::uint64_t>(std::ranges::distance(items)));
        for (const auto& item : items) {
            write(item);
        }
    }

    [[nodiscard]] std::string take() { return std::move(bytes_); }

private:
    std::string bytes_;
    HashMap<std::string, std::uint32_t> texts_;
};

/// Throws `Damage` for whatever is missing or out of range.
class ByteReader {
public:
    /// `part` names what the bytes hold, for an error.
    ByteReader(std::string_view bytes, std::string_view part) : bytes_(bytes), part_(part) {}

    std::uint64_t whole() {
        std::uint64_t number = 0;
        for (unsigned shift = 0; shift < 64 && at_ < bytes_.size(); shift += 7) {
            const auto byte = static_cast<unsigned char>(bytes_[at_++]);
            number |= std::uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80U) {
                return number;
            }
        }
        fail("a number has no end");
    }
    std::uint32_t up_to(std::uint64_t most) {
        const std::uint64_t number = whole();
        require(number <= most && number <= UINT32_MAX, "a number is too large");
        return static_cast<std::uint32_t>(number);
    }
    std::int64_t integer() {
        const std::uint64_t bits = whole();
        return static_cast<std::int64_t>((bits >> 1U) ^ (0 - (bits & 1U)));
    }
    bool flag() { return up_to(1) == 1; }
    template <class Enum> Enum choice(Enum last) { return static_cast<Enum>(up_to(static_cast<std::uint64_t>(last))); }
    double number();
    const std::string& text() { return texts_[text_number()]; }
    std::string_view block();
    /// The length of a list, each of whose items takes a byte at least.
    std::uint32_t count() { return up_to(bytes_.size() - at_); }
    template <class Read> void list(Read read) {
        for (std::uint32_t left = count(); left > 0; --left) {
            read();
        }
    }

    [[nodiscard]] std::size_t position() const { return at_; }
    void turn_to(std::string_view part) { part_ = part; }
    void require(bool holds, const char* otherwise) const {
        if (!holds) [[unlikely]] {
            fail(otherwise);
        }
    }
    [[noreturn]] void fail(const char* cause) const;

protected:
    /// From 0, in the order in which texts first come.
    std::uint32_t text_number();
    [[nodiscard]] const std::string& text_at(std::uint32_t number) const { return texts_[number]; }

private:
    std::string_view bytes_;
    std::string_view part_;
    std::size_t at_ = 0;
    std::deque<std::string> texts_;
};

} // namespace dramaturg::saving
