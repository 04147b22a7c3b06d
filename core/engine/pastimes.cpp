#include "core/engine/pastimes.h"

#include "core/state/groups.h"

namespace dramaturg {

LexiconId lexicon_of(const Engine& engine, ThingId actor) {
    const ThingId group = group_with_lexicon(engine.world, engine.state.facts, actor);
    return group ? engine.world.things[group].lexicon : LexiconId();
}

bool is_pastime(const Engine& engine, const Plan& plan) {
    const LexiconId lexicon = plan.origin == Origin::lexicon ? lexicon_of(engine, plan.subject()) : LexiconId();
    return lexicon && engine.world.lexicons[lexicon].cosmetic;
}

bool is_passing_time(const Engine& engine, ThingId actor) {
    const auto found = engine.state.pastimes.find(actor);
    return found != engine.state.pastimes.end() && found->second == engine.state.facts.free_from(actor);
}

std::vector<ThingId> idle_fellows(const Engine& engine, ThingId actor) {
    const State& state = engine.state;
    const auto is_due = [&](const SharedPlan& plan) { return plan->due <= state.now; };
    std::vector<ThingId> idle;
    for (const ThingId member :
         members_of(engine.world, state.facts, group_with_lexicon(engine.world, state.facts, actor))) {
        if (engine.world.is_actor(member) && state.facts.is_awake(member) && !state.held.contains(member) &&
            std::ranges::none_of(state.plans.of(member), is_due) &&
            (state.facts.free_from(member) <= state.now || is_passing_time(engine, member))) {
            idle.push_back(member);
        }
    }
    return idle;
}

} // namespace dramaturg
