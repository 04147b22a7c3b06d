#pragma once

#include "core/world/file/json_reader.h"

namespace dramaturg {

/// Brings a world of an earlier version up to this one. Where a rule has changed since, what it used to mean is
/// written out, so that the world tells the stories that it told. The world may have errors.
void migrate_world(Json& world);

} // namespace dramaturg
