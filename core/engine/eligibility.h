#pragma once

#include "core/engine/casting.h"

namespace dramaturg {

/// A plan that nobody made: due now, and with every socket open.
Plan open_plan(const Engine& engine, VerbId verb, ThingId subject, Origin origin);

/// Puts a plan through its tests, in their order. If it passes, `casting` is what it would be performed with.
Verdict test_plan(Engine& engine, const Plan& plan, Casting& casting);

/// The same for an `open_plan` of that verb and subject, with a casting that is new or of the same size. Most have no
/// test but their casting.
Verdict test_open_plan(Engine& engine, const Verb& verb, ThingId subject, const Plan& plan, Casting& casting);

/// Up to `most` castings with which a plan would pass, in the order of their words. With `is_wanted`, only those that
/// it accepts; without, an observer hears why there are none. `proven` is from `screen`.
std::vector<Casting> all_ways_to_perform(Engine& engine, const Plan& plan, std::size_t most,
                                         const std::function<bool(const Cast&)>& is_wanted = {}, CastMask proven = 0);

} // namespace dramaturg
