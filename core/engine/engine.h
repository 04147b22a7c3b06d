#pragma once

#include "core/engine/observer.h"
#include "core/eval/evaluator.h"

namespace dramaturg {

/// What the engine's rules work on. The rules are the free functions in this folder; `Story` is the way in.
struct Engine {
    Engine(const World& compiled, std::uint64_t seed, const Limits& limits)
        : world(compiled), state(compiled), luck(compiled, seed), budget(compiled, limits),
          eval(compiled, state, luck, budget), deeds(compiled.all(Sort::actor).last) {}

    /// What one actor has done in this minute.
    struct Deeds {
        std::uint64_t events = 0;
        bool arrived = false;
    };

    const World& world;
    State state;
    Luck luck;
    Budget budget;
    Evaluator eval;
    Observer* observer = nullptr;

    std::vector<Deeds> deeds;
    PhaseId phase;
    /// For a verb and a socket: the things that its requirements on fixed traits let through.
    std::map<std::pair<VerbId, std::uint32_t>, std::vector<ThingId>> shortlists;

    /// Calls the observer, if there is one.
    template <class... Parameters, class... Arguments>
    void tell(void (Observer::*call)(Parameters...), const Arguments&... arguments) const {
        if (observer != nullptr) {
            (observer->*call)(arguments...);
        }
    }
};

} // namespace dramaturg
