#pragma once

#include "core/world/file/json_reader.h"

namespace dramaturg {

/// A scheme's step in a few words, from its JSON: "Poison victim", "Wait until world.dark".
std::string step_label(const Json& written);

} // namespace dramaturg
