#include "core/saving/bytes.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace dramaturg::saving {

void ByteWriter::number(double number) {
    constexpr double largest_small = 1e15;
    if (number == std::floor(number) && std::abs(number) < largest_small) {
        integer(static_cast<std::int64_t>(number) * 2);
        return;
    }
    integer(1);
    constexpr double largest = std::numeric_limits<double>::max();
    whole(std::bit_cast<std::uint64_t>(std::clamp(number, -largest, largest)));
}

void ByteWriter::text(const std::string& text) {
    const auto [known, is_new] = texts_.try_emplace(text, static_cast<std::uint32_t>(texts_.size()) + 1);
    whole(is_new ? 0 : known->second);
    if (is_new) {
        block(text);
    }
}

void ByteWriter::block(std::string_view bytes) {
    whole(bytes.size());
    bytes_ += bytes;
}

double ByteReader::number() {
    if (const std::int64_t twice = integer(); twice != 1) {
        return static_cast<double>(twice) / 2;
    }
    const auto number = std::bit_cast<double>(whole());
    require(std::isfinite(number), "a number is not finite");
    return number;
}

std::string_view ByteReader::block() {
    const std::uint64_t size = whole();
    require(size <= bytes_.size() - at_, "a text or a part goes past the end");
    at_ += static_cast<std::size_t>(size);
    return bytes_.substr(at_ - static_cast<std::size_t>(size), static_cast<std::size_t>(size));
}

std::uint32_t ByteReader::text_number() {
    if (const std::uint32_t known = up_to(texts_.size()); known != 0) {
        return known - 1;
    }
    texts_.emplace_back(block());
    return static_cast<std::uint32_t>(texts_.size()) - 1;
}

void ByteReader::fail(const char* cause) const {
    throw Damage{fmt::format("The saved game is damaged: in its {}, {}.", part_, cause)};
}

} // namespace dramaturg::saving
