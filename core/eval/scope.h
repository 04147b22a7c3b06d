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
    /// In a scheme's step: the causes of the scheme, which a lie takes too.
    const Causes* inherited = nullptr;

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

/// The causes of whatever a script sets going: the event that it belongs to, and the telling.
inline Causes causes_in(const Scope& scope) {
    Causes causes(scope.event != 0 ? 1 : 0, {scope.event, Cause::Kind::reaction});
    if (scope.telling != 0) {
        causes.push_back({scope.telling, Cause::Kind::heard});
    }
    return causes;
}

/// Adds an `about` for each event in a cast that does not stand earlier among the causes.
inline Causes with_abouts(Causes causes, std::span<const Value> cast) {
    for (const Value& filling : cast) {
        for (const Value& word : words_in(filling)) {
            const auto is_it = [&](Cause cause) {
                return cause.page == word.page() && cause.kind <= Cause::Kind::about;
            };
            if (word.page() != 0 && std::ranges::none_of(causes, is_it)) {
                causes.push_back({word.page(), Cause::Kind::about});
            }
        }
    }
    return causes;
}

/// Where an event with this cast would happen now: on the subject's stage, or for Fate on the object's.
inline ThingId stage_for(const Facts& facts, const Verb& verb, std::span<const Value> cast) {
    const ThingId subject = cast[0].thing();
    if (subject != fate) {
        return facts.stage_of(subject);
    }
    return facts.whereabouts(verb.object != 0 ? cast[verb.object].thing() : ThingId());
}

/// For a reading of `here`, which was that stage.
inline void note_here(Footprint& footprint, const Scope& scope, ThingId stage) {
    const ThingId subject = scope.event == 0 ? scope.cast[0].thing() : stage;
    subject == fate ? footprint.spoil() : footprint.add_company(subject, stage);
}

} // namespace dramaturg
