#include "core/engine/turns.h"

#include "core/engine/behaviours.h"
#include "core/engine/cues.h"
#include "core/engine/eligibility.h"
#include "core/engine/pastimes.h"
#include "core/engine/performing.h"
#include "core/engine/player.h"
#include "core/engine/schemes.h"
#include "core/engine/travel.h"
#include "core/engine/urges.h"
#include "core/syntax/hash.h"

namespace dramaturg {
namespace {

Few<Impulse> weigh_lexicon(const Engine& engine, ThingId actor) {
    Few<Impulse> verbs;
    if (const LexiconId lexicon = lexicon_of(engine.world, engine.state.facts, actor);
        lexicon && (engine.world.lexicons[lexicon].cosmetic || !is_in_the_wings(engine, actor))) {
        for (const Lexicon::Entry& entry : engine.world.lexicons[lexicon].verbs) {
            verbs.push_back({entry.verb, entry.weight});
        }
    }
    return verbs;
}

/// For a verb that `screen` has let through.
bool cast_and_perform(Engine& engine, VerbId verb, ThingId subject, Origin origin) {
    const Plan plan = open_plan(engine, verb, subject, origin);
    Casting casting;
    const Verdict verdict = test_plan(engine, plan, casting);
    if (verdict.passes()) {
        perform(engine, plan, casting);
    }
    return verdict.passes() || (verdict.reason == Verdict::Reason::elsewhere && !is_in_the_wings(engine, subject) &&
                                run_errand(engine, plan, casting.cast, verdict.who));
}

/// Those that `screen` refuses, up to the first that it does not.
Few<VerbId, 16> first_refusals(Engine& engine, ThingId actor, std::span<const Impulse> impulses) {
    Few<VerbId, 16> refused;
    for (const Impulse& impulse : impulses) {
        if (engine.explains || screen(engine, impulse.verb, actor).passes()) {
            break;
        }
        refused.push_back(impulse.verb);
    }
    return refused;
}

/// Tries verbs in weighted random order, apart from the instant ones already `started` in this turn.
VerbId follow_impulse(Engine& engine, ThingId actor, Few<Impulse> impulses, Origin origin,
                      const std::vector<VerbId>& started) {
    const auto is_out = [&](const Impulse& impulse) {
        return impulse.weight <= 0 || std::ranges::count(started, impulse.verb) > 0;
    };
    impulses.resize(impulses.size() - std::ranges::remove_if(impulses, is_out).size());
    if (impulses.empty()) {
        return {};
    }
    constexpr std::uint64_t urge_key = luck_key(hash_name(""), "urge");
    constexpr std::uint64_t lexicon_key = luck_key(hash_name(""), "lexicon");
    const std::uint64_t race = engine.luck.draw(actor, origin == Origin::urge ? urge_key : lexicon_key);
    const bool may_idle = origin == Origin::urge && engine.world.idle > 0;
    Few<VerbId, 16> refused = may_idle ? Few<VerbId, 16>() : first_refusals(engine, actor, impulses);
    // Nearly all that an idle actor tries is out of the question, and then its order does not matter.
    if (refused.size() == impulses.size()) {
        std::ranges::for_each(refused, [&](VerbId verb) { pass_over(engine, verb, actor); });
        return {};
    }
    std::ranges::sort(refused);
    if (may_idle) {
        impulses.push_back({{}, engine.world.idle});
    }
    for (Impulse& impulse : std::span(impulses).first(impulses.size() > 1 ? impulses.size() : 0)) {
        impulse.time = race_time(impulse.weight, fold(race, impulse.verb ? engine.world.verbs[impulse.verb].hash : 0));
    }
    std::ranges::sort(impulses, {}, [](const Impulse& impulse) { return std::pair(impulse.time, impulse.verb); });
    engine.tell(&Observer::impulses_weighed, std::span<const Impulse>(impulses), origin);
    for (const Impulse& impulse : impulses) {
        if (std::ranges::binary_search(refused, impulse.verb)) {
            pass_over(engine, impulse.verb, actor);
        } else if (!impulse.verb || perform_unplanned(engine, impulse.verb, actor, origin)) {
            return impulse.verb;
        }
    }
    return {};
}

/// A behaviour's first step is still to come in the turn in which it starts.
bool leaves_turn_unused(const Verb& verb) { return verb.instant || verb.has_behaviour; }

VerbId act(Engine& engine, ThingId actor, std::vector<VerbId>& started, bool only_plans) {
    if (const VerbId planned = perform_first_eligible(engine, actor, Plans::earnest); planned || only_plans) {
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
    if (engine.world.urges.empty() && engine.world.all(Sort::group).size() == 0) {
        return {};
    }
    VerbId verb = is_in_the_wings(engine, actor)
                      ? VerbId()
                      : follow_impulse(engine, actor, weigh_urges(engine, actor), Origin::urge, started);
    if (!verb) {
        verb = follow_impulse(engine, actor, weigh_lexicon(engine, actor), Origin::lexicon, started);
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
    settle(engine);
    return {};
}

bool perform_unplanned(Engine& engine, VerbId verb, ThingId subject, Origin origin) {
    const Verdict refusal = screen(engine, verb, subject);
    if (refusal.passes()) {
        return cast_and_perform(engine, verb, subject, origin);
    }
    pass_over(engine, verb, subject);
    if (engine.explains) {
        const Plan plan = open_plan(engine, verb, subject, origin);
        engine.tell(&Observer::plan_tested, plan, std::span<const Value>(plan.cast), refusal);
    }
    return false;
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
