#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// The next stage on a way, and how long it takes to get there.
struct Leg {
    ThingId to;
    Minute minutes = 0;
};

/// How long the walk between two stages takes in a world without exits.
Minute straight_line(const World& world, ThingId from, ThingId to);

/// Each stage that an actor could depart for now, by its quickest exit.
std::vector<Leg> ways_out(Engine& engine, ThingId actor);

/// The first leg of an actor's way to a goal. Nothing unless that is another stage, and can be reached.
std::optional<Leg> first_leg(Engine& engine, ThingId actor, ThingId goal);

/// By thing: whether it is another stage that can be got to now, by however many exits. `legs` are the ways out.
std::vector<bool> stages_in_reach(Engine& engine, ThingId start, std::span<const Leg> legs);

/// Makes a plan, good for an hour, of an urge that must be followed on another stage. Tells whether it did: not if the
/// subject cannot go there, or has such a plan already.
bool run_errand(Engine& engine, Plan urge, const Cast& cast, ThingId stage);

/// Whether all that a plan's subject would go looking for is at hand, or nowhere.
bool needs_no_journey(Engine& engine, const Plan& plan);

/// The Travel Cycle: those who have somewhere to be plan to depart.
void plan_journeys(Engine& engine);

/// What `depart_for` does once it has happened on `page`.
void depart(Engine& engine, const Plan& plan, ThingId destination, Page page);

/// What `arrive_at` does just before it happens on `page`.
void arrive(Engine& engine, const Plan& plan, ThingId destination, Page page);

} // namespace dramaturg
