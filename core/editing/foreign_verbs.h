#pragma once

#include "core/world/file/json_reader.h"

namespace dramaturg {

/// Of a pattern that was made from a log's events: the first verb that a world does not define. Empty if there is none,
/// or if the world has no verbs at all, and so is only there for its patterns.
std::string verb_that_world_lacks(const Json& world, const Json& pattern);

} // namespace dramaturg
