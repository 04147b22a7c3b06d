#pragma once

#include "core/engine/casting.h"

namespace dramaturg {

/// A plan that nobody made: due now, and with every socket open.
Plan open_plan(const Engine& engine, VerbId verb, ThingId subject, Origin origin);

/// Puts a plan through its tests, in their order. If it passes, `casting` is what it would be performed with.
Verdict test_plan(Engine& engine, const Plan& plan, Casting& casting);

/// Every casting with which a plan would pass, up to `Question::most_casts`, in the order of their words.
std::vector<Casting> all_ways_to_perform(Engine& engine, const Plan& plan);

} // namespace dramaturg
