#include "core/engine/pursuit.h"

#include "core/engine/turn_menu.h"
#include "core/state/viewer.h"

namespace dramaturg {
namespace {

ThingId stage_of_goal(const Engine& engine, ThingId goal) {
    return engine.world.is_actor(goal) ? engine.state.facts.stage_of(goal) : goal;
}

/// In a brisk story, comings and goings matter only if they make something possible.
bool is_news(const Engine& engine, Page page) {
    const Historybook& history = engine.state.history;
    return engine.direction->brisk && (engine.state.pursuit.goal || !engine.luck.imagines_player())
               ? is_news_to(engine.world, history, engine.player, page)
               : Viewer(engine.world, history, engine.player).sees(page);
}

bool can_go_on(Engine& engine, ThingId goal) {
    const ThingId stage = stage_of_goal(engine, goal);
    return (!engine.world.is_actor(goal) || engine.state.facts.is(field::active, goal)) &&
           (stage == engine.world.nowhere() || first_leg(engine, engine.player, stage));
}

VerbCast verb_cast_of(const Offer& offer) { return {offer.verb, {offer.cast.begin(), offer.cast.end()}}; }

} // namespace

bool is_news_to(const World& world, const Historybook& history, ThingId actor, Page page) {
    return Viewer(world, history, actor).sees(page) && !is_travel(history[page].verb) &&
           !is_pastime(world, history, history[page]);
}

void note_what_is_met(Engine& engine) {
    const State& state = engine.state;
    Pursuit& pursuit = engine.state.pursuit;
    const Viewer player(engine.world, state.history, engine.player);
    while (pursuit.met_until < state.history.size()) {
        if (const Page page = ++pursuit.met_until; player.sees(page)) {
            const Event& event = state.history[page];
            pursuit.met.insert({event.stage, event.subject});
        }
    }
    const ThingId here = *pursuit.met.insert(state.facts.stage_of(engine.player)).first;
    for (const ThingId other : state.facts.actors_on(here)) {
        if (here != engine.world.nowhere() && player.notices(other, state.facts.get(field::spying_on, other).thing())) {
            pursuit.met.insert(other);
        }
    }
}

Things far_goals(Engine& engine, std::span<const Leg> legs) {
    const std::vector<bool> is_in_reach = stages_in_reach(engine, engine.state.facts.stage_of(engine.player), legs);
    Things goals;
    for (const ThingId goal : engine.state.pursuit.met) {
        const bool is_far = engine.world.is_actor(goal) ? goal != fate && engine.state.facts.is(field::active, goal)
                                                        : std::ranges::count(legs, goal, &Leg::to) == 0;
        if (is_far && is_in_reach[stage_of_goal(engine, goal).index]) {
            goals.push_back(goal);
        }
    }
    return goals;
}

void begin_pursuit(Engine& engine, ThingId goal, const TurnMenu& menu) {
    constexpr Minute longest_search = 120;
    Pursuit& pursuit = engine.state.pursuit;
    pursuit.until = !goal                         ? engine.state.now + Question::longest_wait
                    : engine.world.is_actor(goal) ? engine.state.now + longest_search
                                                  : never;
    pursuit.quiet_until = engine.state.history.size();
    pursuit.goal = goal;
    pursuit.passed_up.clear();
    std::ranges::transform(menu.deeds() | std::views::filter(is_deed), std::back_inserter(pursuit.passed_up),
                           verb_cast_of);
}

bool is_pursuing(Engine& engine) {
    Pursuit& pursuit = engine.state.pursuit;
    bool goes_on = engine.state.now < pursuit.until;
    while (goes_on && pursuit.quiet_until < engine.state.history.size()) {
        goes_on = !is_news(engine, ++pursuit.quiet_until);
    }
    goes_on = goes_on && (!pursuit.goal || can_go_on(engine, pursuit.goal));
    pursuit.until = goes_on ? pursuit.until : 0;
    return goes_on;
}

bool has_new_deed(const Engine& engine, const TurnMenu& menu) {
    return std::ranges::any_of(menu.deeds(), [&](const Offer& offer) {
        return is_deed(offer) && std::ranges::none_of(engine.state.pursuit.passed_up, [&](const VerbCast& old) {
                   return old.first == offer.verb && std::ranges::equal(old.second, offer.cast);
               });
    });
}

std::optional<Leg> next_leg(Engine& engine) {
    return first_leg(engine, engine.player, stage_of_goal(engine, engine.state.pursuit.goal));
}

} // namespace dramaturg
