#include "core/engine/turns.h"

#include "core/engine/behaviours.h"
#include "core/engine/eligibility.h"
#include "core/engine/impulses.h"
#include "core/engine/pastimes.h"
#include "core/engine/performing.h"
#include "core/engine/player.h"
#include "core/engine/schemes.h"

namespace dramaturg {
namespace {

[[gnu::noinline]] VerbId perform_from_agenda(Engine& engine, ThingId actor, Plans which) {
    Planlist& plans = engine.state.plans;
    if (which != Plans::urgent && which != Plans::pastimes && !engine.explains) {
        engine.stuck_plans.review(engine, actor);
    }
    const Planlist::Agenda& agenda = engine.live_plans(actor);
    const bool is_bound = !engine.state.held.empty() && is_held(engine, actor);
    Casting casting;
    for (auto next = agenda.begin(); next != agenda.end();) {
        const SharedPlan& plan = *next++;
        if (which == Plans::urgent && !plan->urgent) {
            if (is_travel(plan->verb)) {
                continue;
            }
            break;
        }
        if ((is_bound && !plan->is_mimed && !plan->urgent && plan->verb != arrive_at) ||
            which == (plan->is_pastime ? Plans::earnest : Plans::pastimes)) {
            continue;
        }
        const Verdict verdict = test_plan(engine, *plan, casting);
        if (verdict.passes()) {
            const SharedPlan taken = plans.remove(plan);
            engine.stuck_plans.note_taken(taken);
            perform(engine, *taken, casting);
            return taken->verb;
        }
        // The cast of a behaviour does not stand waiting for a step.
        if (verdict.drops() || (plan->is_mimed && verdict.reason > Verdict::Reason::wrong_phase)) {
            end_step(engine, *plans.remove(plan), {});
        }
    }
    return {};
}

/// A behaviour's first step is still to come in the turn in which it starts.
bool leaves_turn_unused(const Verb& verb) { return verb.instant || verb.has_behaviour; }

VerbId act(Engine& engine, ThingId actor, std::vector<VerbId>& started, bool only_plans) {
    const bool has_plans = !engine.state.plans.of(actor).empty() || is_unsettled(engine);
    if (const VerbId planned = has_plans ? perform_first_eligible(engine, actor, Plans::earnest) : VerbId();
        planned || only_plans) {
        return planned;
    }
    if (!engine.state.schemes.empty()) {
        if (const VerbId step = perform_first_eligible(engine, actor, Plans::pastimes);
            step || engine.state.held.contains(actor)) {
            return step;
        }
    }
    if (actor == engine.player) {
        return engine.is_driven() ? VerbId() : let_player_act(engine);
    }
    VerbId verb = follow_urges(engine, actor, started);
    if (!verb) {
        verb = follow_lexicon(engine, actor, started);
    }
    if (verb && leaves_turn_unused(engine.world.verbs[verb])) {
        started.push_back(verb);
    }
    return verb;
}

double count_actions(Engine& engine, ThingId actor) {
    const std::array cast{Value(actor)};
    return engine.phase
               ? std::floor(engine.eval.number(engine.world.phases[engine.phase].actions, {.cast = cast}).value_or(1))
               : 1;
}

} // namespace

VerbId perform_first_eligible(Engine& engine, ThingId actor, Plans which) {
    const VerbId done = engine.state.plans.of(actor).empty() ? VerbId() : perform_from_agenda(engine, actor, which);
    if (!done && is_unsettled(engine)) {
        settle(engine);
    }
    return done;
}

void take_turn(Engine& engine, ThingId actor) {
    const Facts& facts = engine.state.facts;
    const bool is_busy = facts.free_from(actor) > engine.state.now;
    if (!facts.is_awake(actor) ||
        (is_busy && (engine.state.plans.of(actor).empty() || !is_passing_time(engine, actor)))) {
        return;
    }
    std::vector<VerbId> started;
    double actions = count_actions(engine, actor);
    while (actions > 0 && facts.is_awake(actor)) {
        const VerbId verb = act(engine, actor, started, is_busy);
        if (!verb) {
            return;
        }
        // A behaviour may be over at once, and then its own event has used the turn.
        const Verb& done = engine.world.verbs[verb];
        actions -= leaves_turn_unused(done) && (done.instant || engine.state.held.contains(actor)) ? 0 : 1;
    }
}

} // namespace dramaturg
