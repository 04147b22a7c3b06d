#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Before a minute begins: if the world has aims, and it is time to look again, chooses the luck from here on and adds
/// that to the direction. docs/directing.md says how.
void direct(Engine& engine);

/// Counts the player's answer. Then the director may choose the luck of the rest of the minute, knowing what it was.
void take_answer(Engine& engine, const Question& question, const Offer& taken);

} // namespace dramaturg
