#pragma once

#include "core/formats/scott_adams/game.h"

namespace dramaturg::scott {

/// How each of an action's eight numbers comes about: "150 × 57 (DAM) + 54 (LAV)".
std::array<std::string, 8> explain_numbers(const Game& game, const Action& action);

} // namespace dramaturg::scott
