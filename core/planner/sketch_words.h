#pragma once

#include "core/world/world.h"

#include <span>

namespace dramaturg {

/// The statement with which a what-if makes an event happen.
std::string staging_script(const World& world, const Sketch& event);
/// The same, before anybody has a turn, and whether or not its subject is free.
std::string performing_script(const World& world, const Sketch& event);

/// "Vic: unlock, the vault door, the brass key". An open socket shows as its name in brackets.
std::string sketch_label(const World& world, VerbId verb, std::span<const Value> cast);

/// An event's text as far as its cast alone tells it, or else its label.
std::string sketch_text(const World& world, VerbId verb, std::span<const Value> cast);

} // namespace dramaturg
