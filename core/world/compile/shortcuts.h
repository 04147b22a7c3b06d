#pragma once

#include "core/world/world.h"

namespace dramaturg {

/// Works out, for each verb, what the engine would otherwise have to at each of its events: the orders of its casting,
/// its witnesses, the gates of its roles, and whether its text and its sockets need any looking at.
void find_shortcuts(World& world);

} // namespace dramaturg
