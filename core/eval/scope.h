#pragma once

#include "core/state/state.h"

namespace dramaturg {

/// What a script's names stand for. It only points at its values.
struct Scope {
    VerbId verb = {};
    /// The subject, then the sockets.
    std::span<const Value> cast = {};
    /// `this`, once the event has happened.
    Page event = 0;
    Page telling = 0;
    ThingId reactor = {};
    std::span<const Value> chosen = {};
    Value candidate = {};
    std::span<const Value> locals = {};

    /// Whose luck a draw uses.
    [[nodiscard]] ThingId actor() const {
        if (reactor) {
            return reactor;
        }
        return cast.empty() ? fate : cast[0].thing();
    }
};

inline Scope scope_of(const Proviso& proviso) {
    return {proviso.verb,   proviso.cast, proviso.event, proviso.telling, proviso.reactor,
            proviso.chosen, {},           proviso.locals};
}

inline std::shared_ptr<const Proviso> make_proviso(ScriptId script, const Node& condition, const Scope& scope) {
    const auto copy = [](std::span<const Value> values) { return std::vector<Value>(values.begin(), values.end()); };
    return std::make_shared<const Proviso>(Proviso{script, &condition, scope.verb, scope.event, scope.telling,
                                                   scope.reactor, copy(scope.cast), copy(scope.chosen),
                                                   copy(scope.locals)});
}

/// Where an event with this cast would happen now: on the subject's stage, or for Fate on the object's.
inline ThingId stage_for(const Facts& facts, const Verb& verb, std::span<const Value> cast) {
    const ThingId subject = cast[0].thing();
    if (subject != fate) {
        return facts.stage_of(subject);
    }
    return facts.whereabouts(verb.object != 0 ? cast[verb.object].thing() : ThingId());
}

} // namespace dramaturg
