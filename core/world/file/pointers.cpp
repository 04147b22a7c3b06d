#include "core/world/file/pointers.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace dramaturg {

std::vector<std::string> keys_of(const std::string& pointer) {
    std::vector<std::string> keys;
    for (Json::json_pointer at(pointer); !at.empty(); at.pop_back()) {
        keys.insert(keys.begin(), at.back());
    }
    return keys;
}

std::optional<std::size_t> as_index(std::string_view key) {
    std::size_t index = 0;
    const auto [end, error] = std::from_chars(key.data(), key.data() + key.size(), index);
    return error == std::errc() && end == key.data() + key.size() ? std::optional(index) : std::nullopt;
}

std::size_t place_in_list(const std::string& pointer) { return as_index(keys_of(pointer).back()).value_or(0); }

std::string pointer_to(const std::string& list, std::size_t index) { return list + "/" + std::to_string(index); }

std::string parent_of(std::string_view pointer) { return std::string(pointer.substr(0, pointer.rfind('/'))); }

std::string outer_part(std::string_view pointer, int depth) {
    std::size_t end = 0;
    for (; depth > 0 && end < pointer.size(); --depth) {
        end = pointer.find('/', end + 1);
    }
    return std::string(pointer.substr(0, end));
}

bool is_within(std::string_view pointer, std::string_view base) {
    return pointer.starts_with(base) && (pointer.size() == base.size() || pointer[base.size()] == '/');
}

bool comes_before(std::string_view one, std::string_view other) {
    while (!one.empty() && !other.empty()) {
        const std::string_view first = one.substr(0, one.find('/', 1));
        const std::string_view second = other.substr(0, other.find('/', 1));
        if (first != second) {
            return std::pair(first.size(), first) < std::pair(second.size(), second);
        }
        one.remove_prefix(first.size());
        other.remove_prefix(second.size());
    }
    return !other.empty();
}

const Json& value_at(const Json& document, const std::string& pointer) {
    static const Json nothing;
    const Json* value = &document;
    for (const std::string& key : keys_of(pointer)) {
        if (const std::size_t index = as_index(key).value_or(value->size()); value->is_array()) {
            value = index < value->size() ? &(*value)[index] : &nothing;
        } else {
            const auto found = value->find(key);
            value = found != value->end() ? &*found : &nothing;
        }
    }
    return *value;
}

std::string text_in(const Json& object, std::string_view key) {
    const auto found = object.find(key);
    return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

const std::vector<Json>& list_in(const Json& object, std::string_view key) {
    static const std::vector<Json> empty;
    const auto found = object.find(key);
    return found != object.end() && found->is_array() ? found->get_ref<const Json::array_t&>() : empty;
}

} // namespace dramaturg
