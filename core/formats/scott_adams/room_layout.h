#pragma once

#include "core/formats/scott_adams/game.h"

namespace dramaturg::scott {

/// A cell of the map: its column and its row.
using Cell = std::pair<int, int>;

/// A cell of its own for each of `count` rooms, as near as may be to where the exits say. Rooms that no exit joins lie
/// near the room of an action that leads to them.
std::vector<Cell> lay_out_rooms(const Game& game, std::size_t count);

} // namespace dramaturg::scott
