#include "core/embed/c_values.h"

namespace dramaturg::embed {
namespace {

Json json_within(const dramaturg_value& value, int depth) {
    const bool has_items = value.kind == DRAMATURG_LIST || value.kind == DRAMATURG_RECORD;
    if (value.kind < DRAMATURG_NONE || value.kind > DRAMATURG_RECORD || depth == 0 ||
        (value.kind == DRAMATURG_TEXT && value.text == nullptr) ||
        (has_items && value.size > 0 && value.items == nullptr)) {
        throw Refused{DRAMATURG_BAD_ARGUMENT,
                      "A value is of no kind, lacks its text or its items, or is nested too deep."};
    }
    switch (value.kind) {
    case DRAMATURG_NONE: return nullptr;
    case DRAMATURG_FLAG: return value.number != 0;
    case DRAMATURG_NUMBER: return value.number;
    case DRAMATURG_TEXT: return value.size == 0 ? std::string(value.text) : std::string(value.text, value.size);
    default: break;
    }
    Json all = value.kind == DRAMATURG_LIST ? Json::array() : Json::object();
    for (const dramaturg_value& item : std::span(value.items, value.size)) {
        (all.is_array() ? all.emplace_back() : all[item.key != nullptr ? item.key : ""]) = json_within(item, depth - 1);
    }
    return all;
}

} // namespace

const dramaturg_value* Lent::lend(Json json) {
    json_ = std::move(json);
    lists_.clear();
    root_ = view_of(json_, nullptr);
    return &root_;
}

dramaturg_value Lent::view_of(const Json& json, const char* key) {
    dramaturg_value value{0, "", key, nullptr, 0, DRAMATURG_NONE};
    if (json.is_boolean()) {
        value.kind = DRAMATURG_FLAG;
        value.number = json.get<bool>() ? 1 : 0;
    } else if (json.is_number()) {
        value.kind = DRAMATURG_NUMBER;
        value.number = json.get<double>();
    } else if (json.is_string()) {
        const auto& text = json.get_ref<const std::string&>();
        value = {0, text.c_str(), key, nullptr, text.size(), DRAMATURG_TEXT};
    } else if (json.is_structured()) {
        std::vector<dramaturg_value>& items = lists_.emplace_front();
        items.reserve(json.size());
        for (auto item = json.begin(); item != json.end(); ++item) {
            items.push_back(view_of(*item, json.is_object() ? item.key().c_str() : nullptr));
        }
        value = {0, "", key, items.data(), items.size(), json.is_object() ? DRAMATURG_RECORD : DRAMATURG_LIST};
    }
    return value;
}

Json json_of(const dramaturg_value* value) {
    constexpr int deepest = 8;
    return value != nullptr ? json_within(*value, deepest) : Json();
}

} // namespace dramaturg::embed
