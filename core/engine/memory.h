#pragma once

#include "core/engine/engine.h"

// What actors know at the start, come to know, and forget.
namespace dramaturg {

/// A memory whose salience has fallen this low is forgotten: three half-lives for an importance of 1.
inline constexpr double faintest_memory = 0.125;

/// Writes the backstory on the first pages.
void enter_backstory(Engine& engine);

/// Lets an actor know of an event through `telling`, or reminds them of it. Tells whether it was news.
bool let_know(Engine& engine, ThingId actor, Page page, Page telling, Hearing::How how);

/// At the end of a minute, actors forget what has faded.
void fade_memories(Engine& engine);

} // namespace dramaturg
