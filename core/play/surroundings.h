#pragma once

#include "core/play/scene.h"
#include "core/state/viewer.h"

namespace dramaturg {

/// What an actor can see of where they are.
struct Surroundings {
    /// "You are at the quay."
    std::string place;
    /// Without spies.
    std::vector<ThingId> company;
    std::vector<ThingId> props;
    std::vector<ThingId> carrying;
};

Surroundings look_around(const Viewer& viewer, const Scene& scene);

/// "You mean to insult Tobin.", for the first few of the player's plans that are no journey; or nothing.
std::string describe_intentions(const Viewer& viewer, std::span<const SharedPlan> plans);

} // namespace dramaturg
