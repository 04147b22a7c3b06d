#pragma once

#include "core/world/file/json_reader.h"

// Up to version 3 of worlds, a chance counted as the next whole percent. These write that out.
namespace dramaturg {

/// In every script and template, and in `wanders` and `occurs`.
void round_chances_up(Json& world);

/// In the what-ifs of a scenario or a file of branches, and in those of each branch.
void round_chances_up_in_what_ifs(Json& stored);

} // namespace dramaturg
