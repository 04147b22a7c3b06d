#pragma once

#include "core/narration/scenes.h"

namespace dramaturg::narration {

/// Puts the time and the place before a beat's words. Where they cannot go there, it gives a sentence of their own.
std::optional<Tokens> lead_into_scene(Phraser& phraser, Tokens& tokens, const Beat& beat, const Transition& transition);

/// Puts words before a sentence, in a language of which nothing is known.
Tokens join_lead(Phraser& phraser, Tokens lead, Tokens sentence);

} // namespace dramaturg::narration
