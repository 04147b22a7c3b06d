#pragma once

#include "core/world/world.h"

#include <tl/expected.hpp>

namespace dramaturg {

/// The command to record for a line that a player has typed. Where the world would understand more of it so, a word
/// is spelt as the world spells it, whatever its case, apostrophes, accents' encoding and the punctuation around it.
/// The result is never a `#roll`. The error is what to tell the player.
tl::expected<std::string, std::string> to_command(const World& world, std::string_view line);

} // namespace dramaturg
