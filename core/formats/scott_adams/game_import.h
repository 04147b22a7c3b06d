#pragma once

#include "core/formats/scott_adams/game.h"

namespace dramaturg::scott {

/// An ordinary world document that plays as the game does.
Json import_game(const Game& game, const std::string& title);

} // namespace dramaturg::scott
