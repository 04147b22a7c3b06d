#include "core/scenario/scenario_schema.h"

#include "core/scenario/scenario.h"
#include "core/world/file/world_schema.h"

#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

Json typed(const Json& type) { return {{"type", type}}; }
Json whole(int least) { return {{"type", "integer"}, {"minimum", least}}; }
Json list_of(const Json& item) { return {{"type", "array"}, {"items", item}}; }
Json map_of(const Json& item) { return {{"type", "object"}, {"additionalProperties", item}}; }
Json one_of(const Json::array_t& choices) { return {{"enum", choices}}; }

Json record(const Json::object_t& required, const Json::object_t& optional = {}) {
    Json schema = {{"type", "object"}, {"properties", optional}};
    for (const auto& [key, property] : required) {
        schema["properties"][key] = property;
        schema["required"].push_back(key);
    }
    return schema;
}

Json text() { return typed("string"); }
Json value() { return typed(Json::array({"boolean", "number", "string", "null", "array"})); }

Json causes() {
    return list_of(record(
        {{"page", whole(1)}, {"kind", one_of({"reaction", "heard", "about", "followed", "enabled", "learned"})}}));
}

Json event() {
    return record({{"page", whole(1)},
                   {"id", whole(1)},
                   {"minute", whole(-1)},
                   {"verb", text()},
                   {"subject", text()},
                   {"sockets", map_of(value())},
                   {"stage", text()},
                   {"outcome", text()},
                   {"witnesses", list_of(text())},
                   {"causes", causes()},
                   {"tags", list_of(text())},
                   {"text", text()}},
                  {{"said", list_of(text())},
                   {"day", whole(1)},
                   {"phase", text()},
                   {"path", list_of(text())},
                   {"claimed_by", text()},
                   {"scheme", text()},
                   {"scheme_id", whole(1)}});
}

Json state() {
    const Json plan = record({{"id", whole(1)},
                              {"verb", text()},
                              {"subject", text()},
                              {"sockets", map_of(value())},
                              {"due", typed("integer")},
                              {"expires", typed(Json::array({"integer", "null"}))},
                              {"causes", causes()}});
    return record(
        {{"ended", typed("boolean")},
         {"ending", typed(Json::array({"string", "null"}))},
         {"world", map_of(value())},
         {"things", map_of(record({{"traits", map_of(value())}}))},
         {"relations", list_of(record({{"relation", text()}, {"from", text()}, {"to", text()}, {"value", value()}}))},
         {"plans", list_of(plan)}},
        {{"beliefs", list_of(record({{"actor", text()}, {"about", text()}, {"trait", text()}},
                                    {{"value", value()}, {"confidence", typed("number")}}))},
         {"statuses",
          list_of(record(
              {{"status", text()}, {"bearer", text()}, {"source", value()}, {"value", value()}, {"given", whole(0)}}))},
         {"inscriptions", map_of(list_of(whole(1)))},
         {"schemes", list_of(record({{"id", whole(1)},
                                     {"scheme", text()},
                                     {"subject", text()},
                                     {"sockets", map_of(value())},
                                     {"queued", whole(0)},
                                     {"launched", typed(Json::array({"integer", "null"}))}}))}});
}

/// What a scenario and a branch may both have.
Json::object_t with_game_keys(Json::object_t keys) {
    keys["calls"] = list_of(record({{"minute", whole(0)},
                                    {"moment", whole(0)},
                                    {"call", one_of({"set", "perform", "plan"})},
                                    {"what", text()},
                                    {"words", map_of(value())}},
                                   {{"cause", whole(1)}, {"after", whole(0)}}));
    keys["answers"] = list_of(record({{"minute", whole(0)},
                                      {"moment", whole(0)},
                                      {"rule", text()},
                                      {"arguments", list_of(value())},
                                      {"value", value()}}));
    keys["driven_until"] = whole(0);
    keys["saved_game"] = text();
    keys["from_pause"] = typed("boolean");
    return keys;
}

} // namespace

Json scenario_schema() {
    Json world = world_schema();
    const Json failure = record({{"pointer", text()},
                                 {"span", record({{"start", whole(0)}, {"end", whole(0)}})},
                                 {"minute", whole(0)},
                                 {"count", whole(1)},
                                 {"message", text()},
                                 {"values", map_of(value())}});
    const Json choices = list_of(record({{"minute", whole(0)}, {"verb", typed(Json::array({"string", "null"}))}},
                                        {{"sockets", map_of(value())},
                                         {"reacting", typed("boolean")},
                                         {"until_news", typed("boolean")},
                                         {"typed", text()}}));
    const Json interventions = list_of(record({{"minute", whole(0)}, {"script", text()}}));
    const Json cues =
        list_of(record({{"after", list_of(whole(0))}},
                       {{"verb", text()}, {"cast", map_of(value())}, {"goal", text()}, {"part", text()}}));
    const Json nudges = list_of(record(
        {{"minute", whole(0)}, {"choices", whole(0)}, {"luck", whole(0)}, {"next", whole(0)}, {"savings", whole(0)}},
        {{"aim", text()}, {"move", text()}}));
    const Json recoveries =
        list_of(record({{"minute", whole(0)}, {"choices", whole(0)}, {"broken", whole(0)}, {"cues", cues}}));
    const Json branch =
        record({{"seed", whole(0)}}, with_game_keys({{"parent", typed(Json::array({"integer", "null"}))},
                                                     {"played", typed("boolean")},
                                                     {"brisk", typed("boolean")},
                                                     {"choices", choices},
                                                     {"interventions", interventions},
                                                     {"cues", cues},
                                                     {"nudges", nudges},
                                                     {"recoveries", recoveries}}));
    Json schema = record(
        {{"format", one_of({scenario_format})},
         {"version", one_of({scenario_version})},
         {"world", {{"$ref", "#/definitions/world"}}},
         {"seed", whole(0)},
         {"minutes", whole(0)},
         {"choices", choices},
         {"history", list_of(event())},
         {"state", state()},
         {"matches", list_of(record({{"pattern", text()}, {"pages", typed("object")}, {"cast", typed("object")}}))},

         {"failures", list_of(failure)}},
        with_game_keys(
            {{"limits", map_of(whole(1))},
             {"played", typed("boolean")},
             {"brisk", typed("boolean")},
             {"interventions", interventions},
             {"cues", cues},
             {"nudges", nudges},
             {"recoveries", recoveries},
             {"branches", list_of(branch)},
             {"sifting_stopped", list_of(text())},
             {"stopped", record({{"limit", text()}, {"pointer", text()}, {"message", text()}})},
             {"narration", list_of(record({{"after_page", whole(0)}, {"minute", whole(0)}, {"text", text()}}))}}));
    schema["title"] = "A Dramaturg scenario";
    for (const char* const key : {"$schema", "definitions"}) {
        schema[key] = std::move(world[key]);
        world.erase(key);
    }
    schema["definitions"]["world"] = std::move(world);
    return schema;
}

} // namespace dramaturg
