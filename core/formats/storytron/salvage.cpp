#include "core/formats/storytron/salvage.h"

#include "core/formats/storytron/remarks.h"
#include "core/world/compile/compile.h"
#include "core/world/file/world_file.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg::stw {
namespace {

/// What can stand at a place without doing anything; null if that is no script.
Json neutral_for(const std::vector<std::string>& keys) {
    static const std::map<std::string, Json> neutrals{
        {"when", "false"}, {"unless", "false"}, {"abandon_if", "false"}, {"inclination", 0},       {"prefer", 0},
        {"from", "[]"},    {"effects", ""},     {"text", "…"},           {"value", no_word().text}};
    const std::string& owner = keys[keys.size() - 2];
    if (owner == "with" || owner == "effects") {
        return owner == "with" ? "none" : "";
    }
    const auto found = neutrals.find(keys.back());
    return found == neutrals.end() ? Json() : found->second;
}

bool set_aside(Json& world, const Diagnostic& problem) {
    const std::vector<std::string> keys = problem.pointer.keys();
    const Json::json_pointer place(problem.pointer.text());
    if (problem.severity != Severity::error || keys.size() < 3 || !world.contains(place)) {
        return false;
    }
    const Json neutral = neutral_for(keys);
    if (neutral.is_null() || world[place] == neutral) {
        return false;
    }
    Json& definition = world[Json::json_pointer(problem.pointer.outer(2).text())];
    Remarks remarks(definition.value("notes", ""));
    remarks.add_to_do(fmt::format("The script at {} was taken out. {} It was: {}",
                                  describe_pointer(world, problem.pointer), problem.message,
                                  world[place].is_string() ? world[place].get<std::string>() : world[place].dump()));
    definition["notes"] = remarks.text();
    world[place] = neutral;
    return true;
}

} // namespace

void set_aside_faulty_scripts(Json& world) {
    constexpr int most_rounds = 5;
    bool has_changed = true;
    for (int round = 0; round < most_rounds && std::exchange(has_changed, false); ++round) {
        for (const Diagnostic& problem : compile(world).problems) {
            has_changed = set_aside(world, problem) || has_changed;
        }
    }
}

} // namespace dramaturg::stw
