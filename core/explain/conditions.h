#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Says why a condition came out as it just did, in the story's words: "Mara’s anger is 0.10, not above 0.20".
/// It works the parts out again on the side, so the story's draws, limits and failures are untouched.
/// `condition` is a part of the script, or null for all of it.
std::string explain_condition(Engine& engine, ScriptId script, const Scope& scope, const Node* condition = nullptr);

} // namespace dramaturg
