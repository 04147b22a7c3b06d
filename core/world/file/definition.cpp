#include "core/world/file/definition.h"

#include "core/syntax/hash.h"
#include "core/world/file/pointers.h"
#include "core/world/file/shape_check.h"

#include <nlohmann/json.hpp>

#include <map>

namespace dramaturg {
namespace {

void collect_fallbacks(const Shape& shape, std::map<std::string_view, Json>& parsed) {
    for (const Field& field : shape.fields) {
        const bool has_default = !field.fallback.empty() && field.fallback != Field::required;
        parsed.try_emplace(field.fallback, has_default ? Json::parse(field.fallback) : Json());
        if (field.shape != nullptr && field.shape != &shape) {
            collect_fallbacks(*field.shape, parsed);
        }
    }
}

} // namespace

const Json& fallback_of(const Field& field) {
    static const auto fallbacks = [] {
        std::map<std::string_view, Json> parsed;
        collect_fallbacks(world_shape(), parsed);
        return parsed;
    }();
    return fallbacks.at(field.fallback);
}

const Field& Definition::field(std::string_view key) const {
    const Field* found = shape_->find(key);
    if (found == nullptr) {
        throw std::logic_error("no field table has the key " + std::string(key));
    }
    return *found;
}

const Json* Definition::given(std::string_view key) const {
    const auto found = json_->find(key);
    return found != json_->end() && !found->is_null() && has_form(*found, field(key)) ? &*found : nullptr;
}

const Json& Definition::json(std::string_view key) const {
    const Json* value = given(key);
    return value != nullptr ? *value : fallback_of(field(key));
}

Named Definition::named() const {
    const std::string id = text("id");
    const std::string first = first_id_of(*json_);
    return {id, has("name") ? text("name") : id, pointer_, hash_name(first), first == id ? "" : first};
}

std::string first_id_of(const Json& definition) {
    std::string first = text_in(definition, "first_id");
    return first.empty() ? text_in(definition, "id") : std::move(first);
}

void for_each_object(Json& object, const Shape& shape, const std::function<void(Json&, const Shape&)>& visit) {
    if (!object.is_object()) {
        return;
    }
    visit(object, shape);
    for (const Field& field : shape.fields) {
        if (const auto list = field.holds == Holds::objects ? object.find(field.key) : object.end();
            list != object.end() && list->is_array()) {
            std::ranges::for_each(*list, [&](Json& inner) { for_each_object(inner, *field.shape, visit); });
        }
    }
}

std::string Definition::text(std::string_view key) const {
    const Json& value = json(key);
    return value.is_string() ? value.get<std::string>() : "";
}

bool Definition::flag(std::string_view key) const { return json(key).get<bool>(); }

double Definition::number(std::string_view key) const { return json(key).get<double>(); }

std::size_t Definition::choice(std::string_view key) const {
    const auto choices = field(key).choices;
    return static_cast<std::size_t>(std::ranges::find(choices, text(key)) - choices.begin());
}

std::vector<Mention> Definition::mentions(std::string_view key) const {
    const Json& value = json(key);
    if (value.is_string()) {
        return {{value.get<std::string>(), pointer(key)}};
    }
    std::vector<Mention> all;
    for (const Entry& entry : entries(key)) {
        all.push_back({entry.value->get<std::string>(), entry.key.pointer});
    }
    return all;
}

std::optional<Source> Definition::script(std::string_view key) const {
    auto source = script_in(json(key), pointer(key));
    return source ? std::move(source) : script_in(fallback_of(field(key)), pointer(key));
}

std::vector<Source> Definition::scripts(std::string_view key) const {
    const Json& value = json(key);
    std::vector<Source> all;
    for (const Entry& entry : value.is_array() ? entries(key) : std::vector<Entry>{{{"", pointer(key)}, &value}}) {
        if (auto source = script_in(*entry.value, entry.key.pointer)) {
            all.push_back(std::move(*source));
        }
    }
    return all;
}

std::vector<Definition::Entry> Definition::entries(std::string_view key) const {
    return entries_in(json(key), pointer(key));
}

std::vector<Definition> Definition::children(std::string_view key) const {
    const Shape& shape = *field(key).shape;
    if (json(key).is_object()) {
        return {{json(key), shape, pointer(key)}};
    }
    std::vector<Definition> all;
    for (Entry& entry : entries(key)) {
        if (entry.value->is_object()) {
            all.emplace_back(*entry.value, shape, std::move(entry.key.pointer));
        }
    }
    return all;
}

void for_each_script(const Definition& definition, const std::function<void(const Source&, bool is_template)>& visit) {
    const auto visit_value = [&](const Json& value, const Pointer& pointer, bool is_template) {
        if (const auto source = script_in(value, pointer)) {
            visit(*source, is_template);
        }
    };
    for (const Field& field : definition.shape().fields) {
        if (!definition.has(field.key)) {
            continue;
        }
        const bool is_template = (field.key == "text" || field.key == "choice" || field.holds == Holds::wordings) &&
                                 definition.json(field.key).is_string();
        if (field.holds == Holds::script || is_template) {
            visit_value(definition.json(field.key), definition.pointer(field.key), is_template);
        } else if (field.holds == Holds::scripts) {
            std::ranges::for_each(definition.scripts(field.key), [&](const Source& source) { visit(source, false); });
        } else if (field.holds == Holds::object) {
            std::ranges::for_each(definition.children(field.key),
                                  [&](const Definition& child) { for_each_script(child, visit); });
        } else if (field.shape != nullptr) {
            for (const auto& [key, value] : definition.entries(field.key)) {
                value->is_object() ? for_each_script({*value, *field.shape, key.pointer}, visit)
                                   : visit_value(*value, key.pointer, field.holds == Holds::wordings);
            }
        }
    }
}

std::optional<Source> script_in(const Json& value, Pointer pointer) {
    if (!is_script(value)) {
        return std::nullopt;
    }
    Source source{.text = {}, .pointer = std::move(pointer), .line_starts = {}};
    if (value.is_array()) {
        for (const Json& line : value) {
            source.text += source.line_starts.empty() ? "" : "\n";
            source.line_starts.push_back(static_cast<std::uint32_t>(source.text.size()));
            source.text += line.get_ref<const std::string&>();
        }
    } else {
        source.text = value.is_string() ? value.get<std::string>() : value.dump();
    }
    const bool blank = source.text.find_first_not_of(" \t\r\n") == std::string::npos;
    return blank ? std::nullopt : std::optional(std::move(source));
}

std::vector<Definition::Entry> entries_in(const Json& value, const Pointer& pointer) {
    std::vector<Definition::Entry> all;
    if (value.is_structured()) {
        for (const auto& item : value.items()) {
            all.push_back({{item.key(), pointer / item.key(), value.is_object()}, &item.value()});
        }
    }
    return all;
}

} // namespace dramaturg
