#pragma once

#include "core/world/world.h"

namespace dramaturg::narration {

/// For each thing: what it is called once the reader has met it, or nothing. Where the author has not said, it is
/// taken from the id, if that is a telling part of the name: "Ivy" for Ivy Cotter, "the bust" for the bronze bust.
std::vector<std::string> find_short_names(const World& world);

} // namespace dramaturg::narration
