#pragma once

#include "core/engine/player_verbs.h"
#include "core/engine/travel.h"

namespace dramaturg {

/// What the player can do in their turn.
struct TurnMenu {
    std::vector<Offer> offers;
    /// Those that can be cast.
    std::vector<PlayableVerb> verbs;
    std::vector<Leg> legs;

    PlayableVerb& verb_of(const Offer& offer) { return *std::ranges::find(verbs, offer.verb, &PlayableVerb::id); }
};

TurnMenu draw_up_menu(Engine& engine);

/// Whether the choice is to be made by a player whom the director imagines. They choose as a random player does, but
/// are spared most of the menu, and a wait of theirs ends when they see anything at all.
bool is_imagined(const Engine& engine);

} // namespace dramaturg
