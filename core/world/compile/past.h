#pragma once

#include "core/world/world.h"

namespace dramaturg {

/// What the past of a saved game asks of a later version of its world.
struct Past {
    /// Those that the world has lost.
    std::vector<Thing> things;
    /// The first id of the event on each page of the backstory; nothing if the story has not begun.
    std::optional<std::vector<std::string>> backstory;
    bool has_claims = false;
    bool keeps_salience = false;
    bool groups_change = false;
};

} // namespace dramaturg
