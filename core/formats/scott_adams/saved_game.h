#pragma once

#include "core/state/facts.h"
#include "core/world/file/json_reader.h"

// ScottFree's saved games. They number things as the world's export does.
namespace dramaturg::scott {

/// The error says why the world has no such state.
tl::expected<std::string, std::string> write_saved_game(const World& world, const Facts& facts);

/// The statements that bring a story that has not begun to the state of a saved game.
Read<std::string> read_saved_game(const World& world, std::string_view text);

} // namespace dramaturg::scott
