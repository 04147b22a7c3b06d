#include "core/world/file/shape_check.h"

#include "core/syntax/names.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

bool all_texts(const Json& value) { return value.is_array() && std::ranges::all_of(value, &Json::is_string); }

std::string wanted_form(const Field& field) {
    switch (field.holds) {
    case Holds::id:
    case Holds::text: return "a text in quotes";
    case Holds::flag: return "true or false";
    case Holds::number: return "a number";
    case Holds::amount: return "a number that is not negative";
    case Holds::time: return "a number of minutes that is not negative";
    case Holds::choice: return fmt::format("one of “{}”", fmt::join(field.choices, "”, “"));
    case Holds::reference: return "an id in quotes, or null";
    case Holds::references: return "a list of ids";
    case Holds::some_texts: return "a text or a list of texts";
    case Holds::texts: return "a list of texts";
    case Holds::wordings: return "a text or a list of wordings";
    case Holds::value: return "a single value";
    case Holds::script: return "a script: a text, a list of lines, a number, true or false";
    case Holds::scripts: return "a list of conditions";
    case Holds::objects: return "a list in [ ]";
    default: return "an object in { }";
    }
}

/// What each entry of a list or map holds, if that is still to be checked.
std::optional<Holds> entry_holds(Holds holds, const Json& entry) {
    switch (holds) {
    case Holds::objects: return Holds::object;
    case Holds::wordings: return entry.is_object() ? Holds::object : Holds::text;
    case Holds::scripts: return Holds::script;
    case Holds::values: return Holds::value;
    case Holds::relations: return Holds::values;
    case Holds::weights: return Holds::amount;
    case Holds::names: return Holds::id;
    case Holds::fillings: return entry.is_object() ? Holds::object : Holds::script;
    default: return std::nullopt;
    }
}

class ShapeCheck {
public:
    std::vector<Diagnostic> problems;

    void object(const Json& value, const Shape& shape, const Pointer& pointer) {
        for (const Field& field : shape.fields) {
            if (const auto found = value.find(field.key); found != value.end()) {
                entry(*found, field, pointer / field.key);
            } else if (field.fallback == Field::required) {
                error(pointer, fmt::format("This {} has no “{}”, and needs one.", to_words(shape.noun), field.key));
            }
        }
        for (const auto& item : value.items()) {
            if (shape.find(item.key()) == nullptr) {
                unknown_key(item.key(), shape, pointer);
            }
        }
    }

private:
    void error(const Pointer& pointer, std::string message, std::optional<std::string> suggestion = std::nullopt) {
        problems.push_back({Severity::error, pointer, std::move(message), std::nullopt, std::move(suggestion)});
    }

    void unknown_key(const std::string& key, const Shape& shape, const Pointer& pointer) {
        problems.push_back(
            {Severity::warning, pointer / key,
             fmt::format("No {} has a key called “{}”, so it is kept but has no effect.", to_words(shape.noun), key),
             std::nullopt, nearest(key, shape.fields | std::views::transform(&Field::key)), true});
    }

    void entry(const Json& value, const Field& field, const Pointer& pointer) {
        if (!has_form(value, field)) {
            error(pointer,
                  fmt::format("“{}” must be {}, but this is {}.", field.key, wanted_form(field), describe_json(value)),
                  value.is_string() ? nearest(value.get<std::string>(), field.choices) : std::nullopt);
        } else if (field.holds == Holds::id) {
            id(value.get<std::string>(), pointer);
        } else if (field.holds == Holds::object) {
            object(value, *field.shape, pointer);
        } else if (value.is_structured()) {
            for (const auto& item : value.items()) {
                if (const auto holds = entry_holds(field.holds, item.value())) {
                    const std::string key =
                        value.is_object() ? item.key() : fmt::format("{}/{}", field.key, item.key());
                    entry(item.value(), {key, *holds, "", "", field.shape}, pointer / item.key());
                }
            }
        }
    }

    void id(const std::string& text, const Pointer& pointer) {
        if (!is_id(text)) {
            error(pointer,
                  fmt::format(
                      "“{}” cannot be an id: an id has only small letters, digits and “_”, and does not start with a "
                      "digit. What readers see goes in “name”.",
                      text),
                  text.empty() ? std::nullopt : std::optional(to_id(text)));
        }
    }
};

} // namespace

bool is_script(const Json& value) {
    return value.is_string() || value.is_number() || value.is_boolean() || all_texts(value);
}

bool has_form(const Json& value, const Field& field) {
    switch (field.holds) {
    case Holds::id:
    case Holds::text: return value.is_string();
    case Holds::flag: return value.is_boolean();
    case Holds::number: return value.is_number();
    case Holds::amount:
    case Holds::time: return value.is_number() && value.get<double>() >= 0;
    case Holds::choice:
        return value.is_string() && std::ranges::find(field.choices, value.get<std::string>()) != field.choices.end();
    case Holds::reference: return value.is_string() || value.is_null();
    case Holds::references:
    case Holds::texts: return all_texts(value);
    case Holds::some_texts: return value.is_string() || all_texts(value);
    case Holds::value: return value.is_primitive();
    case Holds::script: return is_script(value);
    case Holds::scripts: return value.is_array() || is_script(value);
    case Holds::objects: return value.is_array();
    case Holds::wordings: return value.is_string() || value.is_array();
    default: return value.is_object();
    }
}

std::string describe_json(const Json& value) {
    if (value.is_string()) {
        return fmt::format("the text “{}”", value.get<std::string>());
    }
    if (value.is_structured()) {
        return value.is_array() ? "a list" : "an object";
    }
    return value.dump();
}

std::vector<Diagnostic> check_shape(const Json& world) {
    ShapeCheck check;
    check.object(world, world_shape(), "");
    return std::move(check.problems);
}

} // namespace dramaturg
