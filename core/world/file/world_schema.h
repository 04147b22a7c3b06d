#pragma once

#include "core/world/file/json_reader.h"

namespace dramaturg {

/// The JSON Schema (draft 7) of a world file, made from the field tables.
Json world_schema();

} // namespace dramaturg
