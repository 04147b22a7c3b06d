#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// The Travel Cycle: those who have somewhere to be plan to depart.
void plan_journeys(Engine& engine);

/// What `depart_for` does once it has happened on `page`.
void depart(Engine& engine, const Plan& plan, ThingId destination, Page page);

/// What `arrive_at` does just before it happens on `page`.
void arrive(Engine& engine, const Plan& plan, ThingId destination, Page page);

} // namespace dramaturg
