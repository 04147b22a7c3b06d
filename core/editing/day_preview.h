#pragma once

#include "core/engine/story.h"

namespace dramaturg {

/// The turns of one phase on one day.
struct PhaseOrder {
    PhaseId phase;
    /// The order of each minute, one after another. A minute that repeats the one before is left out.
    std::vector<ThingId> turns;
    /// Whether every minute has the same order.
    bool is_steady = true;
    /// Why there are no more: a script that fails, or too many turns.
    std::string trouble = {};
};

/// Each phase's order on a day, were the world still as its opening leaves it.
std::vector<PhaseOrder> preview_day(const std::shared_ptr<const World>& world, std::int64_t day);

} // namespace dramaturg
