#include "core/formats/importing/encodings.h"

#include <absl/cleanup/cleanup.h>
#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <fmt/core.h>
#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <pugixml.hpp>

namespace dramaturg {
namespace {

/// iconv takes an empty name for the locale's encoding, and what follows a slash for options.
bool is_plain_name(std::string_view name) {
    return !name.empty() && std::ranges::all_of(name, [](char letter) {
        return absl::ascii_isalnum(letter) || letter == '-' || letter == '_' || letter == '.';
    });
}

Unreadable unknown_encoding(const std::string& name) {
    constexpr std::size_t longest = 40;
    return {
        fmt::format("The file names the encoding “{}”, which is not known. Save it as UTF-8, and have it name that.",
                    absl::CHexEscape(name.substr(0, longest)))};
}

} // namespace

bool is_utf8(std::string_view text) {
    const auto* next = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    const auto* const end = next + text.size();
    const auto is_past_ascii = [](utf8proc_uint8_t byte) { return byte >= 0x80U; };
    while ((next = std::find_if(next, end, is_past_ascii)) != end) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length = utf8proc_iterate(next, end - next, &character);
        if (length < 0) {
            return false;
        }
        next += length;
    }
    return true;
}

std::string encoding_of_xml(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return bytes.substr(2).starts_with(std::string_view("\0\0", 2)) ? "UTF-32" : "UTF-16";
    }
    const std::size_t end = bytes.starts_with("<?xml") ? bytes.find("?>") : std::string_view::npos;
    if (end == std::string_view::npos) {
        return "";
    }
    pugi::xml_document heading;
    heading.load_buffer(bytes.data(), end + 2, pugi::parse_declaration | pugi::parse_fragment, pugi::encoding_utf8);
    const std::string name = heading.first_child().attribute("encoding").value();
    return absl::AsciiStrToLower(name).starts_with("utf") ? "" : name;
}

Read<std::string> to_utf8(std::string_view bytes, const std::string& encoding) {
    if (!is_plain_name(encoding)) {
        return tl::unexpected(unknown_encoding(encoding));
    }
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return tl::unexpected(unknown_encoding(encoding));
    }
    const absl::Cleanup closing = [&] { iconv_close(converter); };
    // iconv only reads it.
    char* next = const_cast<char*>(bytes.data());
    std::size_t left = bytes.size();
    std::string text;
    text.reserve(left + (left / 16));
    std::array<char, 32'768> block{};
    while (left > 0) {
        char* end = block.data();
        std::size_t room = block.size();
        const bool is_stuck =
            iconv(converter, &next, &left, &end, &room) == static_cast<std::size_t>(-1) && errno != E2BIG;
        text.append(block.data(), end);
        if (is_stuck) {
            return tl::unexpected(
                Unreadable{fmt::format("Some of this text is not in {}, the encoding that the file names.", encoding),
                           static_cast<std::uint64_t>(std::ranges::count(text, '\n')) + 1});
        }
    }
    // Some converters hold a letter back, in case an accent follows.
    char* end = block.data();
    std::size_t room = block.size();
    iconv(converter, nullptr, nullptr, &end, &room);
    text.append(block.data(), end);
    return text;
}

} // namespace dramaturg
