#pragma once

#include "core/narration/scenes.h"

namespace dramaturg::narration {

/// Puts the time and the place before a beat's words. Where they cannot go there, it gives a sentence of their own.
std::optional<Tokens> lead_into_scene(Phraser& phraser, Tokens& tokens, const Beat& beat, const Transition& transition);

} // namespace dramaturg::narration
