#include "core/world/file/world_schema.h"

#include "core/world/fields.h"
#include "core/world/file/world_file.h"

#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

Json typed(const Json& type) { return {{"type", type}}; }
Json list_of(const Json& item) { return {{"type", "array"}, {"items", item}}; }
Json map_of(const Json& item) { return {{"type", "object"}, {"additionalProperties", item}}; }
Json either(const Json& one, const Json& other) { return {{"anyOf", Json::array({one, other})}}; }
Json link(std::string_view noun) { return {{"$ref", std::string("#/definitions/").append(noun)}}; }

Json schema_of(Holds holds, const Field& field) {
    switch (holds) {
    case Holds::id: return link("id");
    case Holds::text: return typed("string");
    case Holds::flag: return typed("boolean");
    case Holds::number: return typed("number");
    case Holds::amount:
    case Holds::time: return {{"type", "number"}, {"minimum", 0}};
    case Holds::choice: return {{"enum", std::vector<std::string>(field.choices.begin(), field.choices.end())}};
    case Holds::reference: return typed(Json::array({"string", "null"}));
    case Holds::references:
    case Holds::texts: return list_of(typed("string"));
    case Holds::some_texts: return either(typed("string"), list_of(typed("string")));
    case Holds::value: return typed(Json::array({"boolean", "number", "string", "null"}));
    case Holds::script: return link("script");
    case Holds::scripts: return either(list_of(link("script")), link("script"));
    case Holds::values: return map_of(schema_of(Holds::value, field));
    case Holds::relations: return map_of(schema_of(Holds::values, field));
    case Holds::weights: return map_of(schema_of(Holds::amount, field));
    case Holds::names: return map_of(link("id"));
    case Holds::fillings: return map_of(either(link("script"), link(field.shape->noun)));
    case Holds::object: return link(field.shape->noun);
    case Holds::objects: return list_of(link(field.shape->noun));
    case Holds::wordings: return either(typed("string"), list_of(either(typed("string"), link(field.shape->noun))));
    }
    return {};
}

Json schema_of(const Shape& shape, Json& definitions) {
    Json schema = typed("object");
    for (const Field& field : shape.fields) {
        Json& property = schema["properties"][std::string(field.key)] = schema_of(field.holds, field);
        property["description"] = field.help;
        if (field.fallback == Field::required) {
            schema["required"].push_back(field.key);
        } else if (!field.fallback.empty()) {
            property["default"] = Json::parse(field.fallback);
        }
        if (field.shape != nullptr && field.shape != &shape) {
            definitions[std::string(field.shape->noun)] = schema_of(*field.shape, definitions);
        }
    }
    return schema;
}

} // namespace

Json world_schema() {
    Json definitions;
    // The classes name the ASCII characters that are barred, so that the letters of other alphabets pass.
    definitions["id"] = {{"type", "string"}, {"pattern", R"(^[^ -\^`{-~][^ -/:-\^`{-~]*$)"}};
    definitions["script"] = either(typed(Json::array({"string", "number", "boolean"})), list_of(typed("string")));
    Json schema = schema_of(world_shape(), definitions);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#";
    schema["title"] = "A Dramaturg world";
    schema["properties"]["version"]["enum"] = Json::array({1, 2, 3, world_version});
    schema["definitions"] = std::move(definitions);
    return schema;
}

} // namespace dramaturg
