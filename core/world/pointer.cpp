#include "core/world/pointer.h"

#include <algorithm>
#include <charconv>

namespace dramaturg {

namespace {

std::string unescaped_key(std::string_view written) {
    std::string key(written);
    for (std::size_t at = key.find('~'); at != std::string::npos; at = key.find('~', at + 1)) {
        key.replace(at, 2, 1, key[at + 1] == '1' ? '/' : '~');
    }
    return key;
}

} // namespace

Pointer Pointer::operator/(std::string_view key) const {
    std::string text;
    text.reserve(text_.size() + 1 + key.size());
    text.append(text_).append(1, '/').append(key);
    for (std::size_t at = text_.size() + 1; at < text.size(); ++at) {
        if (const char letter = text[at]; letter == '~' || letter == '/') {
            text[at] = '~';
            text.insert(++at, 1, letter == '~' ? '0' : '1');
        }
    }
    return Pointer(std::move(text));
}

Pointer Pointer::operator/(std::size_t place) const { return *this / std::to_string(place); }

Pointer Pointer::outer(std::size_t depth) const {
    std::size_t end = 0;
    for (; depth > 0 && end < text_.size(); --depth) {
        end = text_.find('/', end + 1);
    }
    return Pointer(text_.substr(0, end));
}

std::size_t Pointer::depth() const { return static_cast<std::size_t>(std::ranges::count(text_, '/')); }

std::vector<std::string> Pointer::keys() const {
    std::vector<std::string> all;
    all.reserve(depth());
    for (std::size_t start = 0; start < text_.size();) {
        const std::size_t end = std::min(text_.find('/', start + 1), text_.size());
        all.push_back(unescaped_key(std::string_view(text_).substr(start + 1, end - start - 1)));
        start = end;
    }
    return all;
}

std::string Pointer::last() const { return unescaped_key(std::string_view(text_).substr(text_.rfind('/') + 1)); }

std::size_t Pointer::place() const { return as_index(last()).value_or(0); }

bool Pointer::passes(std::string_view key) const {
    return text_.find((Pointer() / key).text_ + '/') != std::string::npos;
}

bool comes_before(const Pointer& first, const Pointer& second) {
    std::string_view one = first.text();
    std::string_view other = second.text();
    while (!one.empty() && !other.empty()) {
        const std::string_view own = one.substr(0, one.find('/', 1));
        const std::string_view theirs = other.substr(0, other.find('/', 1));
        if (own != theirs) {
            return std::pair(own.size(), own) < std::pair(theirs.size(), theirs);
        }
        one.remove_prefix(own.size());
        other.remove_prefix(theirs.size());
    }
    return !other.empty();
}

std::optional<std::size_t> as_index(std::string_view key) {
    std::size_t index = 0;
    const auto [end, error] = std::from_chars(key.data(), key.data() + key.size(), index);
    return error == std::errc() && end == key.data() + key.size() ? std::optional(index) : std::nullopt;
}

} // namespace dramaturg
