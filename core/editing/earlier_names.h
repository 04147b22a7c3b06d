#pragma once

#include "core/world/file/json_reader.h"
#include "core/world/world.h"

namespace dramaturg {

/// A world as it is now, but with the ids and names that its definitions had in another version of it. What it tells
/// differs from what that version told by every edit but renaming. It is null if nothing has been renamed.
std::shared_ptr<const World> with_names_of(const Json& earlier, const Json& world);

} // namespace dramaturg
