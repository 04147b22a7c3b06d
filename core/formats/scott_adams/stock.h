#pragma once

#include "core/world/file/json_reader.h"
#include "core/world/world.h"

// The stock lexicon “adventure”: what an interpreter has built in, as ordinary traits, rules and verbs.
namespace dramaturg::scott {

/// A small adventure to start from.
const Json& new_adventure();

/// The same without its own rooms, items, words and verbs.
Json bare_adventure();

/// Whether a verb of this id belongs to the lexicon.
bool is_stock_verb(const std::string& id);

/// The lexicon's verbs and rules that a world has changed, apart from their wording.
std::vector<const Named*> changed_stock(const World& world);

/// The lexicon's traits in a world.
struct Stock {
    TraitId portable, treasure, description, store, treasure_room, limbo, treasures_to_win, carry_limit, light_source,
        light_time, light_used, lamp_empty, dark, counter;
    /// Only an import with a room that is not on the map has this.
    TraitId room_number;
};

/// The error says what the world lacks.
tl::expected<Stock, std::string> find_stock(const World& world);

} // namespace dramaturg::scott
