#pragma once

#include "core/state/state.h"

namespace dramaturg {

struct Engine;

/// Spares an actor the testing, minute after minute, of plans that cannot pass until some fact changes.
///
/// A plan is set aside only if testing it again would have no effect at all, so a story is the same with this as
/// without it. It is no part of the state, and may be cleared at any time.
class StuckPlans {
public:
    /// Sets plans aside. It does so only now and then, because that costs more than testing them.
    void review(Engine& engine, ThingId actor);
    /// The actor's plans that are not set aside. Valid until the next call.
    [[nodiscard]] const Planlist::Agenda& wakeful(const State& state, ThingId actor) {
        return by_actor_.empty() ? state.plans.of(actor) : check(state, actor);
    }
    /// Call it for each plan that is queued.
    void note_queued(const SharedPlan& plan, Minute now);
    /// It finds out by itself which plans have left, but this is quicker.
    void note_taken(const SharedPlan& plan);
    void clear() { *this = {}; }

private:
    /// The values of one trait or relation that plans wait on.
    struct Watch {
        std::uint64_t revision = 0;
        std::vector<std::pair<FactId, Value>> values;
    };
    struct OfActor {
        Planlist::Agenda wakeful;
        std::size_t asleep = 0;
        std::vector<Watch> watches;
        /// The first minute in which a plan that is set aside falls due or has expired.
        Minute until = never;
    };

    const Planlist::Agenda& check(const State& state, ThingId actor);

    std::map<ThingId, OfActor> by_actor_;
    std::map<ThingId, Minute> next_reviews_;
};

} // namespace dramaturg
