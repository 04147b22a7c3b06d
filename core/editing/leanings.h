#pragma once

#include "core/world/world.h"

namespace dramaturg {

struct Leaning {
    std::string who;
    /// "retort to Bo: 0.60, which is 0.40 more than to do nothing".
    std::string what;
};

/// What the first few actors would choose as the story starts. The pointer is that of a role's options, of a verb's
/// urge or of a socket's `prefer`.
std::vector<Leaning> try_leanings(const std::shared_ptr<const World>& world, const Pointer& pointer);

} // namespace dramaturg
