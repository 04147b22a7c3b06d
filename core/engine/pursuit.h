#pragma once

#include "core/engine/travel.h"

// The choices of the played protagonist that last more than a turn: a long wait, and a journey.
namespace dramaturg {

class TurnMenu;

/// Whether an offer is of something besides walking and waiting.
inline bool is_deed(const Offer& offer) { return offer.verb && !is_travel(offer.verb); }

/// Takes in the stages and people that the player has come across since it was last called.
void note_what_is_met(Engine& engine);
/// The stages beyond `legs`, and the people, that the player has come across and could get to now.
Things far_goals(Engine& engine, std::span<const Leg> legs);

/// Starts a journey to `goal` or, without one, a wait for something that is not on `menu`.
void begin_pursuit(Engine& engine, ThingId goal, const TurnMenu& menu);

/// Whether the player still waits or travels, going by the time, by what they have seen, and by where they are.
bool is_pursuing(Engine& engine);

/// Whether somebody sees an event that is more than a coming or going, or a way to pass the time.
bool is_news_to(const World& world, const Historybook& history, ThingId actor, Page page);

/// Whether a deed is on offer that was not when the wait began.
bool has_new_deed(const Engine& engine, const TurnMenu& menu);

/// Where a journey goes next. Nothing while the person sought is between two stages.
std::optional<Leg> next_leg(Engine& engine);

} // namespace dramaturg
