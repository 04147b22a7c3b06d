#include "core/formats/scott_adams/authoring.h"

#include "core/world/file/pointers.h"
#include "core/world/kinds/catalogue.h"

#include <nlohmann/json.hpp>

namespace dramaturg::scott {

bool is_adventure(const Json& document) { return value_at(document, "/parser/adventure") == true; }

bool is_adventure(const World& world) {
    const PlayerSettings& player = world.player;
    return !player.has_menus && !player.reads_events && player.refusal_takes_turn;
}

void make_portable(const Json& document, Json& prop) {
    if (is_adventure(document) && !find_definition(document, "traits", "portable").empty()) {
        prop["traits"]["portable"] = true;
    }
}

void name_exit(const Json& document, const Json& from, const Json& to, Json& exit) {
    if (!is_adventure(document)) {
        return;
    }
    const double across = number_in(to, "x") - number_in(from, "x");
    const double down = number_in(to, "y") - number_in(from, "y");
    if (std::abs(across) > std::abs(down)) {
        exit["name"] = across > 0 ? "east" : "west";
    } else {
        exit["name"] = down > 0 ? "south" : "north";
    }
}

bool is_read_by_export(const World& world, const Trait& trait) {
    static constexpr auto ids =
        std::to_array<std::string_view>({"counter", "lamp_empty", "room_number", "game_number", "game_version"});
    return is_adventure(world) && std::ranges::count(ids, trait.id) > 0;
}

} // namespace dramaturg::scott
