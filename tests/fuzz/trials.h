#pragma once

#include "core/world/world.h"

namespace dramaturg::testing {

/// That of the saved game with a name in tests/cases/stored.
std::shared_ptr<const World> storedWorld(const std::string& name);

/// Reads bytes as a `script`, `world`, `scenario`, `save`, `log`, `dat`, `stw`, `pddl`, `csv` or `po`, and plays,
/// sifts, plans and writes whatever is accepted. Tells whether it was. It must never crash, hang or throw.
bool tryInput(std::string_view kind, std::string_view bytes);

} // namespace dramaturg::testing
