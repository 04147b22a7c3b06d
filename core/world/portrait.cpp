#include "core/world/portrait.h"

#include <absl/strings/escaping.h>

namespace dramaturg {

std::optional<Portrait> Portrait::of_bytes(std::string bytes) {
    const bool is_png = bytes.starts_with("\x89PNG");
    if ((!is_png && !bytes.starts_with("\xff\xd8\xff")) || bytes.size() > max_bytes) {
        return std::nullopt;
    }
    const std::uint64_t hash = std::hash<std::string>()(bytes);
    return Portrait{is_png ? "png" : "jpeg", std::move(bytes), hash};
}

std::optional<Portrait> Portrait::of_address(std::string_view address) {
    constexpr std::string_view marker = ";base64,";
    const std::size_t start = address.starts_with("data:image/") ? address.find(marker) : std::string_view::npos;
    std::string bytes;
    return start != std::string_view::npos &&
                   absl::Base64Unescape(std::string(address.substr(start + marker.size())), &bytes)
               ? of_bytes(std::move(bytes))
               : std::nullopt;
}

std::string Portrait::address() const { return "data:image/" + format + ";base64," + absl::Base64Escape(bytes); }

} // namespace dramaturg
