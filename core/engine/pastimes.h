#pragma once

#include "core/engine/engine.h"

// The verbs of a cosmetic lexicon, with which the members of a group pass the time.
namespace dramaturg {

/// The lexicon that an actor has through a group, if any.
LexiconId lexicon_of(const World& world, const Facts& facts, ThingId actor);

/// Whether a plan is a member's way of passing the time.
bool is_pastime(const Engine& engine, const Plan& plan);

/// Whether nothing but such a verb occupies an actor. It gives way to any plan.
bool is_passing_time(const Engine& engine, ThingId actor);

/// The members of an actor's group who have nothing better to do: awake, on a stage, with no plan due, and free or
/// passing time since an earlier minute. The player is never idle.
std::vector<ThingId> idle_fellows(const Engine& engine, ThingId actor);

/// Refuses a pastime's cast if it has a member of the subject's group who is not idle, or anybody who is held.
Verdict test_idleness(const Engine& engine, std::span<const Value> cast);

} // namespace dramaturg
