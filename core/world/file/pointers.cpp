#include "core/world/file/pointers.h"

#include <nlohmann/json.hpp>

namespace dramaturg {

const Json& value_at(const Json& document, const Pointer& pointer) {
    static const Json nothing;
    const Json* value = &document;
    for (const std::string& key : pointer.keys()) {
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

double number_in(const Json& object, const std::string& key) {
    const Json& value = value_at(object, Pointer() / key);
    return value.is_number() ? value.get<double>() : 0;
}

} // namespace dramaturg
