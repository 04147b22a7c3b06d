#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Whether an actor is with the subject: active, on the same stage, not in nowhere, and not spying.
bool is_with(const World& world, const Facts& facts, ThingId actor, ThingId subject);

/// Whether an actor in `present` is there as the audience needs.
Verdict test_presence(const Engine& engine, const Audience& audience, ThingId actor, ThingId subject);

/// For a test that rests on who is with the subject.
inline void note_company(const Engine& engine, ThingId subject) {
    engine.eval.footprint().add_company(subject, engine.state.facts.stage_of(subject));
}

Verdict test_audience(Engine& engine, const Scope& scope);

/// The subject and the awake actors whom the audience names, in priority order.
Things find_witnesses(Engine& engine, const Scope& scope);
/// The same if they are just those who are awake on the subject's stage, and otherwise empty. It copies no crowd, and
/// is valid until a fact changes.
std::span<const ThingId> whole_stage_as_witnesses(const Engine& engine, const Scope& scope);

/// The actors in a script's list, without whatever else it holds. An empty script lists nobody.
std::optional<Things> list_actors(Engine& engine, ScriptId script, const Scope& scope);

} // namespace dramaturg
