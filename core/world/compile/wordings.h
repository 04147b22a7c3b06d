#pragma once

#include "core/world/compile/draft.h"

namespace dramaturg {

/// A verb's text, how it is retold, and its dialogue.
void compile_wording_of(Draft& draft, VerbId id, const Definition& definition);
ScriptId compile_choice(Draft& draft, VerbId id, const Definition& definition);

/// What a verb reads as when it has no wording that fits.
void give_plain_text(Draft& draft, VerbId id);

} // namespace dramaturg
