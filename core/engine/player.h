#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// The offer that the player takes. If their answer is not known, or is no longer on offer, this throws the question,
/// which `Story` catches.
Offer ask_player(Engine& engine, Page event, std::vector<Offer> offers);

/// Takes the next choices for as long as they are `#roll` lines of this minute or an earlier one.
void take_rolls(Engine& engine, Minute latest);

/// What the played protagonist does with no plan ready. Returns the verb performed, which is empty if they wait.
VerbId let_player_act(Engine& engine);

} // namespace dramaturg
