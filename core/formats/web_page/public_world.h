#pragma once

#include "core/world/file/json_reader.h"

namespace dramaturg {

/// A world without what is only for its author: notes, comments in scripts, unknown keys, storyboards, the settings for
/// publishing and, unless `keeps_goals`, goals. It tells the same stories.
Json public_world(Json document, bool keeps_goals);

} // namespace dramaturg
