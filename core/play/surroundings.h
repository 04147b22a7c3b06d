#pragma once

#include "core/engine/direction.h"
#include "core/play/scene.h"
#include "core/state/viewer.h"

namespace dramaturg {

/// What an actor can see of where they are.
struct Surroundings {
    /// "You are at hall.", with the name as the log has it.
    std::string place;
    /// "You are in the hall."
    std::string place_in_prose;
    /// Without spies.
    std::vector<ThingId> company;
    std::vector<ThingId> props;
    std::vector<ThingId> carrying;
};

Surroundings look_around(const Viewer& viewer, const Scene& scene);

/// "Ida (the baker), Bo and Cy". Of many, only the first few are named.
std::string list_for_player(const World& world, std::span<const ThingId> things);

/// "You mean to insult Tobin.", for the first few of the player's plans that are no journey; or nothing.
std::string describe_intentions(const Viewer& viewer, std::span<const SharedPlan> plans, const Question* question,
                                const Surroundings& seen);

} // namespace dramaturg
