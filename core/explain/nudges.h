#pragma once

#include "core/engine/story.h"

// What the director did, in words.
namespace dramaturg {

/// "The director chose other luck, for the aim “A lie that stuck”." The nudge has changed something.
std::string describe_nudge(const World& world, const Nudge& nudge);

/// What the director had to do with an event of a story that has just played its minute; empty if nothing.
std::string describe_direction(const Story& story, Page page, bool is_by_player);

} // namespace dramaturg
