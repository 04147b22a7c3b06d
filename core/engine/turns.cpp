#include "core/engine/turns.h"

#include "core/engine/performing.h"
#include "core/world/hash.h"

namespace dramaturg {
namespace {

using Reason = Verdict::Reason;

bool is_called_off(Engine& engine, const Plan& plan) {
    const Proviso* unless = plan.unless.get();
    return unless != nullptr &&
           engine.eval.value(unless->script, *unless->condition, scope_of(*unless)).value_or(Value()).flag();
}

/// The tests that need no cast.
Reason test_timing(Engine& engine, const Plan& plan) {
    const Verb& verb = engine.world.verbs[plan.verb];
    const Minute now = engine.state.now;
    if (now > plan.expiry) {
        return Reason::expired;
    }
    if (is_called_off(engine, plan)) {
        return Reason::unless;
    }
    if (now < plan.due) {
        return Reason::not_due;
    }
    if (verb.phases && std::ranges::find(*verb.phases, engine.phase) == verb.phases->end()) {
        return Reason::wrong_phase;
    }
    const bool is_nowhere =
        plan.subject() != fate && engine.state.facts.stage_of(plan.subject()) == engine.world.nowhere();
    return is_nowhere && !verb.system ? Reason::in_nowhere : Reason::passes;
}

Verdict test_cast(Engine& engine, const Plan& plan, Casting& casting) {
    const ScriptId abandon_if = engine.world.verbs[plan.verb].abandon_if;
    const auto is_abandoned = [&] {
        return abandon_if && engine.eval.holds(abandon_if, {.verb = plan.verb, .cast = casting.cast});
    };
    // Casting proves the audience and `requires` on its way, so with open sockets `abandon_if` comes after them.
    const bool has_open_sockets = std::ranges::any_of(plan.cast, &Value::is_none);
    if (!has_open_sockets && is_abandoned()) {
        return {Reason::abandoned};
    }
    if (const Verdict verdict = cast_and_test(engine, plan.verb, casting); !verdict.passes()) {
        return verdict;
    }
    if (has_open_sockets && is_abandoned()) {
        return {Reason::abandoned};
    }
    const bool is_shut_out = plan.verb == arrive_at && !engine.state.facts.is(field::open, casting.cast[1].thing());
    return {is_shut_out ? Reason::closed : Reason::passes};
}

Verdict test(Engine& engine, const Plan& plan, Casting& casting) {
    {
        const Budget::Task task(engine.budget, {}, plan.verb);
        engine.budget.spend(1);
    }
    Verdict verdict{test_timing(engine, plan)};
    const bool casts = verdict.passes();
    if (casts) {
        casting.cast = plan.cast;
        casting.enablers.clear();
        verdict = test_cast(engine, plan, casting);
    }
    engine.tell(&Observer::plan_tested, plan, std::span<const Value>(casts ? casting.cast : plan.cast), verdict);
    return verdict;
}

Few<Impulse> weigh_urges(Engine& engine, ThingId actor) {
    Few<Impulse> urges;
    const std::array cast{Value(actor)};
    for (const VerbId id : engine.world.urges) {
        urges.push_back({id, engine.eval.number(engine.world.verbs[id].urge, {.verb = id, .cast = cast}).value_or(0)});
    }
    return urges;
}

Few<Impulse> weigh_lexicon(const Engine& engine, ThingId actor) {
    Few<Impulse> verbs;
    if (const LexiconId lexicon = engine.world.things[actor].lexicon) {
        for (const Lexicon::Entry& entry : engine.world.lexicons[lexicon].verbs) {
            verbs.push_back({entry.verb, entry.weight});
        }
    }
    return verbs;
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
    for (Impulse& impulse : impulses) {
        impulse.time = race_time(impulse.weight, fold(race, engine.world.verbs[impulse.verb].hash));
    }
    std::ranges::sort(impulses, {}, [](const Impulse& impulse) { return std::pair(impulse.time, impulse.verb); });
    engine.tell(&Observer::impulses_weighed, std::span<const Impulse>(impulses), origin);
    for (const Impulse& impulse : impulses) {
        if (perform_unplanned(engine, impulse.verb, actor, origin)) {
            return impulse.verb;
        }
    }
    return {};
}

VerbId act(Engine& engine, ThingId actor, std::vector<VerbId>& started) {
    if (const VerbId planned = perform_first_eligible(engine, actor, Plans::all)) {
        return planned;
    }
    VerbId verb = follow_impulse(engine, actor, weigh_urges(engine, actor), Origin::urge, started);
    if (!verb) {
        verb = follow_impulse(engine, actor, weigh_lexicon(engine, actor), Origin::lexicon, started);
    }
    if (verb && engine.world.verbs[verb].instant) {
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
    Casting casting;
    for (auto next = plans.of(actor).begin(); next != plans.of(actor).end();) {
        const SharedPlan& plan = *next++;
        if (which == Plans::urgent && !plan->urgent) {
            if (is_travel(plan->verb)) {
                continue;
            }
            break;
        }
        const Verdict verdict = test(engine, *plan, casting);
        if (verdict.passes()) {
            const SharedPlan taken = plans.remove(plan);
            perform(engine, *taken, casting);
            return taken->verb;
        }
        if (verdict.drops()) {
            plans.remove(plan);
        }
    }
    return {};
}

bool perform_unplanned(Engine& engine, VerbId verb, ThingId subject, Origin origin) {
    Plan plan;
    plan.verb = verb;
    plan.cast.resize(engine.world.verbs[verb].sockets.size());
    plan.cast[0] = Value(subject);
    plan.origin = origin;
    Casting casting;
    if (!test(engine, plan, casting).passes()) {
        return false;
    }
    perform(engine, plan, casting);
    return true;
}

void take_turn(Engine& engine, ThingId actor) {
    const Facts& facts = engine.state.facts;
    if (!facts.is_awake(actor) || facts.free_from(actor) > engine.state.now) {
        return;
    }
    std::vector<VerbId> started;
    double actions = count_actions(engine, actor);
    while (actions > 0 && facts.is_awake(actor)) {
        const VerbId verb = act(engine, actor, started);
        if (!verb) {
            return;
        }
        actions -= engine.world.verbs[verb].instant ? 0 : 1;
    }
}

} // namespace dramaturg
