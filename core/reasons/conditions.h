#pragma once

#include "core/engine/observer.h"
#include "core/engine/view.h"

namespace dramaturg {

/// Says why a condition came out as it just did, in the story's words: "Mara’s anger is 0.10, not above 0.20".
/// It works the parts out again on the side, so the story's draws, limits and failures are untouched.
/// `condition` is a part of the script, or null for all of it.
std::string explain_condition(const StoryView& view, ScriptId script, const Scope& scope,
                              const Node* condition = nullptr);

/// How many of the clauses that `and` joins hold before one does not, which tells a near miss from a wide one.
int count_clauses_met(const StoryView& view, ScriptId script, const Scope& scope);

} // namespace dramaturg
