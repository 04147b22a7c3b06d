#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Throws a question whose answer is not known, or is no longer on offer. `Story` catches it.
[[noreturn]] void pose(Engine& engine, Question question);

/// A word as a decision keeps it.
Decision::Word to_word(const World& world, const Value& value);

/// Takes the next choices for as long as they are `#roll` lines of this minute or an earlier one.
void take_rolls(Engine& engine, Minute latest);

/// What the played protagonist does with no plan ready. Returns the verb performed, which is empty if they wait.
VerbId let_player_act(Engine& engine);

} // namespace dramaturg
