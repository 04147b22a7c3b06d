#pragma once

#include "core/engine/engine.h"

// What a played protagonist is shown of their choices.
namespace dramaturg {

/// Whether a word that a search has found may stand in a menu. A hidden event may not, nor a spy who was found for
/// being here.
bool may_offer(const Engine& engine, const Search& search, const Value& word);

/// Marks the words of each offer that the player may not be shown, and gives it the sentence that it would make, if
/// that can be told now.
void foretell(Engine& engine, std::span<Offer> offers);

} // namespace dramaturg
