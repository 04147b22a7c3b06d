#pragma once

#include "core/engine/engine.h"

// The verbs of a cosmetic lexicon, with which the members of a group pass the time.
namespace dramaturg {

/// The lexicon that an actor has through a group, if any.
LexiconId lexicon_of(const Engine& engine, ThingId actor);

/// Whether a plan is a member's way of passing the time.
bool is_pastime(const Engine& engine, const Plan& plan);

/// Whether nothing but such a verb occupies an actor. It gives way to any plan.
bool is_passing_time(const Engine& engine, ThingId actor);

/// The members of an actor's group who have nothing better to do: awake, with no plan due, and free or passing time.
std::vector<ThingId> idle_fellows(const Engine& engine, ThingId actor);

} // namespace dramaturg
