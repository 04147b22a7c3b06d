#include "core/engine/pastimes.h"

#include "core/state/groups.h"

namespace dramaturg {
namespace {

auto fellows_of(const Engine& engine, ThingId actor) {
    return members_of(engine.world, engine.state.facts, group_with_lexicon(engine.world, engine.state.facts, actor));
}

bool is_idle(const Engine& engine, ThingId actor) {
    const State& state = engine.state;
    const auto is_due = [&](const SharedPlan& plan) { return plan->due <= state.now; };
    return actor != engine.player && state.facts.is_awake(actor) && !state.held.contains(actor) &&
           state.facts.stage_of(actor) != engine.world.nowhere() && !engine.deeds[actor.index].took_up_pastime &&
           std::ranges::none_of(state.plans.of(actor), is_due) &&
           (state.facts.free_from(actor) <= state.now || is_passing_time(engine, actor));
}

} // namespace

LexiconId lexicon_of(const World& world, const Facts& facts, ThingId actor) {
    const ThingId group = group_with_lexicon(world, facts, actor);
    return group ? world.things[group].lexicon : LexiconId();
}

bool is_pastime(const Engine& engine, const Plan& plan) {
    const LexiconId lexicon =
        plan.origin == Origin::lexicon ? lexicon_of(engine.world, engine.state.facts, plan.subject()) : LexiconId();
    return lexicon && engine.world.lexicons[lexicon].cosmetic;
}

bool is_passing_time(const Engine& engine, ThingId actor) {
    const auto found = engine.state.pastimes.find(actor);
    return found != engine.state.pastimes.end() && found->second == engine.state.facts.free_from(actor);
}

std::vector<ThingId> idle_fellows(const Engine& engine, ThingId actor) {
    std::vector<ThingId> idle;
    std::ranges::copy_if(fellows_of(engine, actor), std::back_inserter(idle),
                         [&](ThingId member) { return engine.world.is_actor(member) && is_idle(engine, member); });
    return idle;
}

Verdict test_idleness(const Engine& engine, std::span<const Value> cast) {
    for (const Value& word : cast.subspan(1) | std::views::transform(words_in) | std::views::join) {
        const ThingId actor = word.thing();
        if (word != cast[0] && engine.world.actors().contains(actor) && !is_idle(engine, actor) &&
            (engine.state.held.contains(actor) || std::ranges::count(fellows_of(engine, cast[0].thing()), actor) > 0)) {
            return {Verdict::Reason::held, actor};
        }
    }
    return {};
}

} // namespace dramaturg
