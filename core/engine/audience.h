#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Whether an actor is with the subject: active, on the same stage, not in nowhere, and not spying.
bool is_with(const World& world, const Facts& facts, ThingId actor, ThingId subject);

/// Whether an actor in `present` is there as the audience needs.
Verdict test_presence(const Engine& engine, const Audience& audience, ThingId actor, ThingId subject);

Verdict test_audience(Engine& engine, const Scope& scope);

/// The subject and the awake actors whom the audience names, in priority order.
Things find_witnesses(Engine& engine, const Scope& scope);

/// The actors in a script's list, without whatever else it holds. An empty script lists nobody.
std::optional<Things> list_actors(Engine& engine, ScriptId script, const Scope& scope);

} // namespace dramaturg
