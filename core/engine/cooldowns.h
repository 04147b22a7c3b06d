#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Refuses a cast that has performed the verb within its cooldown.
Verdict test_cooldown(Engine& engine, VerbId verb, std::span<const Value> cast);

} // namespace dramaturg
