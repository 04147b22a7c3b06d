#include "core/world/file/migration.h"

#include "core/world/file/definition.h"
#include "core/world/file/pointers.h"
#include "core/world/file/whole_chances.h"
#include "core/world/file/world_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <map>
#include <set>

namespace dramaturg {
namespace {

/// In version 1 a `with` that had no `from` took anything of its socket's type, even what was in the cast already.
class OpenSearches {
public:
    explicit OpenSearches(const Json& world) : world_(world) {
        for (const auto& [list, inner] : {std::pair("verbs", "sockets"), {"schemes", "parameters"}}) {
            for (const Json& verb : list_in(world, list)) {
                for (const Json& socket : list_in(verb, inner)) {
                    locals_.insert(text_in(socket, "id"));
                    if (value_at(verb, "/distinct") != false) {
                        types_[text_in(verb, "id")][text_in(socket, "id")] = text_in(socket, "type");
                    }
                }
            }
        }
    }

    void write_out(Json& definition, const Shape& shape) {
        locals_.insert(text_in(definition, "each"));
        if (shape.find("with") == nullptr || !value_at(definition, "/with").is_object()) {
            return;
        }
        for (const auto& filling : definition["with"].items()) {
            Json& search = filling.value();
            const Json& from = value_at(search, "/from");
            if (search.is_object() && !from.is_object() && !script_in(from, "")) {
                if (const std::string type = type_that_can_recur(text_in(definition, "verb"), filling.key());
                    !type.empty()) {
                    search["from"] = all_of_type(type);
                }
            }
        }
    }

private:
    /// A socket's type, if the subject or another socket could hold the same thing.
    std::string type_that_can_recur(const std::string& verb, const std::string& socket) {
        const std::map<std::string, std::string>& types = types_[verb];
        const std::string type = types.contains(socket) ? types.at(socket) : "";
        const auto alike = std::ranges::count_if(
            types, [&](const auto& other) { return other.second == type || other.second == "thing"; });
        const bool is_other_thing = type == "prop" || type == "stage" || type == "group";
        return type == "actor" || type == "thing" || (is_other_thing && alike > 1) ? type : "";
    }

    [[nodiscard]] std::string all_of_type(const std::string& type) const {
        if (type != "thing" && type != "group" && !locals_.contains(type + "s")) {
            return type + "s";
        }
        std::vector<std::string> ids;
        for (const std::string kind : {"actor", "prop", "stage", "group"}) {
            std::vector<Json> things =
                type == kind || type == "thing" ? list_in(world_, kind + "s") : std::vector<Json>();
            std::ranges::stable_sort(things, std::greater(), [](const Json& thing) {
                const Json& priority = value_at(thing, "/priority");
                return priority.is_number() ? priority.get<double>() : 0;
            });
            std::ranges::transform(things, std::back_inserter(ids),
                                   [](const Json& thing) { return "@" + text_in(thing, "id"); });
        }
        const std::string list = fmt::format("[{}]", fmt::join(ids, ", "));
        const auto has = [&](const std::string& kind) {
            return (type == kind || type == "thing") && !list_in(world_, kind + "s").empty();
        };
        std::string is_in_story = has("prop") ? "or_else(any_one.in_play, true)" : "true";
        is_in_story = has("actor") ? fmt::format("or_else(any_one.active, {})", is_in_story) : is_in_story;
        return is_in_story == "true" ? list : fmt::format("select(any_one in {} where {})", list, is_in_story);
    }

    const Json& world_;
    /// For each verb that keeps its words distinct: the type of each socket.
    std::map<std::string, std::map<std::string, std::string>> types_;
    /// Names that may hide a built-in list.
    std::set<std::string> locals_;
};

/// Up to version 2 any of a verb's wordings could be drawn at any time.
void write_out_repeats(Json& definition, const Shape& shape) {
    if (shape.noun == "verb" && list_in(definition, "text").size() > 1) {
        definition["may_repeat"] = true;
    }
}

} // namespace

void migrate_world(Json& world) {
    const Json version = value_at(world, "/version");
    if (!version.is_number() || version >= world_version) {
        return;
    }
    if (version < 2) {
        OpenSearches searches(world);
        for_each_object(world, world_shape(),
                        [&](Json& object, const Shape& shape) { searches.write_out(object, shape); });
    }
    if (version < 3) {
        for_each_object(world, world_shape(), write_out_repeats);
    }
    round_chances_up(world);
    world["version"] = world_version;
}

} // namespace dramaturg
