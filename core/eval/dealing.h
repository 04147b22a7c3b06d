#pragma once

#include "core/eval/evaluation.h"

// Choosing among wordings and alternatives, so that none comes again before the others have been used.
namespace dramaturg {

/// The place of the one to use; as many as there are if none fits. `holds` is asked about each condition.
std::size_t deal_wording(Evaluation& eval, const Wordings& wordings, const std::function<bool(ScriptId)>& holds);

/// For a node of `script`.
std::size_t deal_alternative(Evaluation& eval, ScriptId script, const Node& alternatives);

/// Makes the story remember some dealing, which until then only the same evaluation does.
void put_back(Dealt dealt, Decks& decks);

} // namespace dramaturg
