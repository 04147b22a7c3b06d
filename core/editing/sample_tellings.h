#pragma once

#include "core/world/world.h"

namespace dramaturg {

/// How a verb or a phrase might read.
struct SampleTelling {
    enum class Kind : std::uint8_t {
        /// An event of the first story.
        happened,
        /// With a cast that has only been made up.
        imagined,
        retold,
        /// To its subject, as "you".
        addressed,
    };

    Kind kind = Kind::happened;
    std::string text;
};

/// A few for the definition at a pointer, so chosen that they show as many of its wordings as they can.
std::vector<SampleTelling> sample_tellings(const std::shared_ptr<const World>& world, const Pointer& definition);

} // namespace dramaturg
