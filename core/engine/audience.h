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

/// Finds and holds the witnesses of one event: the subject and the awake actors whom the audience names, in priority
/// order.
class Witnesses {
public:
    /// If nobody can react to the event or hear of anything by it, a crowd is not copied, and is valid only until a
    /// fact changes.
    std::span<const ThingId> find(Engine& engine, const Verb& verb, const Scope& scope);

private:
    std::span<const ThingId> find_in_cast(const Engine& engine, CastMask places, std::span<const Value> cast);
    std::span<const ThingId> find_on_stage(Engine& engine, const Verb& verb, const Scope& scope);
    std::span<const ThingId> find_by_script(Engine& engine, ScriptId script, const Scope& scope);

    std::array<ThingId, Audience::most_witnessing> cast_;
    Things listed_;
};

/// The actors in a script's list, without whatever else it holds. An empty script lists nobody.
std::optional<Things> list_actors(Engine& engine, ScriptId script, const Scope& scope);

} // namespace dramaturg
