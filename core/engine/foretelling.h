#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Gives each whole offer its sentence, without touching the story's draws, limits or failures.
void foretell(Engine& engine, std::span<Offer> offers);

} // namespace dramaturg
