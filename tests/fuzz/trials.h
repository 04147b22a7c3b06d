#pragma once

#include <string_view>

namespace dramaturg::testing {

/// Reads bytes as a `script`, `world`, `scenario`, `log`, `dat`, `stw` or `pddl`, and plays, sifts, plans and writes
/// whatever is accepted. Tells whether it was. It must never crash, hang or throw.
bool tryInput(std::string_view kind, std::string_view bytes);

} // namespace dramaturg::testing
