#pragma once

#include "core/world/file/json_reader.h"

namespace dramaturg {

/// The JSON Schema (draft 7) of a scenario file. It holds the world's schema, so it stands alone as a scenario does.
Json scenario_schema();

} // namespace dramaturg
