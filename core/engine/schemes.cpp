#include "core/engine/schemes.h"

#include "core/engine/behaviours.h"
#include "core/engine/causes.h"
#include "core/engine/cues.h"
#include "core/engine/eligibility.h"
#include "core/engine/queueing.h"
#include "core/engine/scheme_steps.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

using What = SchemeNote::What;

Scheming* find_scheme(Engine& engine, PlanId id) {
    const auto found = engine.state.schemes.find(id);
    return found == engine.state.schemes.end() ? nullptr : &found->second;
}

std::uint32_t note_scheme(Engine& engine, const Scheming& scheme, What what, Interruption why = {}) {
    const Plan& plan = *scheme.plan;
    const SchemeNote note{plan.id,
                          plan.verb,
                          plan.subject(),
                          what,
                          engine.state.now,
                          scheme.queued,
                          launch_of(engine, plan.scheme),
                          scheme.failed_step,
                          why.upset,
                          why.who,
                          why.requirement};
    engine.tell(&Observer::scheme_noted, note, scheme);
    return engine.state.history.add_note(note);
}

/// Takes a scheme off the list, with the plans of its steps.
Scheming take_off_list(Engine& engine, Scheming& scheme) {
    std::erase_if(engine.state.held, [&](const auto& hold) { return hold.second == scheme.plan->id; });
    withdraw_steps(engine, scheme, scheme.root);
    return std::move(engine.state.schemes.extract(scheme.plan->id).mapped());
}

Scheming close_scheme(Engine& engine, Scheming& scheme, What what, Interruption why = {}) {
    note_scheme(engine, scheme, what, why);
    return take_off_list(engine, scheme);
}

void go_on(Engine& engine, Scheming& scheme, bool may_begin);

void finish_scheme(Engine& engine, Scheming& scheme, What what, bool may_begin, Interruption why = {}) {
    if (what == What::succeeded && engine.world.verbs[scheme.plan->verb].has_behaviour) {
        engine.fulfilled.push_back(take_off_list(engine, scheme));
        return;
    }
    const Scheming over = close_scheme(engine, scheme, what, why);
    if (over.plan->cue != 0) {
        end_cue(engine, *over.plan, 0);
    }
    Scheming::Outcome outcome{what == What::succeeded, over.root.trail};
    if (outcome.succeeded && over.plan->repeats > 0) {
        Plan again = *over.plan;
        --again.repeats;
        again.origin = Origin::repeat;
        again.due = engine.state.now + 1;
        outcome.again = queue(engine, std::move(again));
    }
    if (Scheming* parent = find_scheme(engine, over.plan->scheme)) {
        parent->outcomes[over.plan->id] = std::move(outcome);
        go_on(engine, *parent, may_begin);
    }
}

/// Without `may_begin`, only an urgent scheme starts further steps.
void go_on(Engine& engine, Scheming& scheme, bool may_begin) {
    if (scheme.is_advancing) {
        return;
    }
    const Plan& plan = *scheme.plan;
    const Budget::Task task(engine.budget, {}, plan.verb);
    scheme.is_advancing = true;
    take_steps(engine, scheme, false);
    engine.eval.footprint() = {};
    const ScriptId abandon_if = engine.world.verbs[plan.verb].abandon_if;
    const bool begins = (may_begin || plan.urgent) && !scheme.root.is_over();
    const bool abandons = begins && abandon_if && scheme.root.status != Headway::Status::fresh &&
                          engine.eval.holds(abandon_if, {.verb = plan.verb, .cast = scheme.cast});
    const bool is_at_stake = engine.world.verbs[plan.verb].has_behaviour &&
                             scheme.root.status != Headway::Status::fresh &&
                             (begins || scheme.root.status == Headway::Status::succeeded);
    const Interruption why = is_at_stake ? find_interruption(engine, scheme) : Interruption();
    const bool is_interrupted = why.upset != SchemeNote::Upset::none;
    if (begins && !abandons && !is_interrupted) {
        take_steps(engine, scheme, true);
    }
    scheme.is_advancing = false;
    const bool may_rest = begins && !engine.world.verbs[plan.verb].has_behaviour;
    scheme.rest = may_rest ? engine.state.memo_of(engine.eval.footprint()) : Memo();
    if (is_interrupted) {
        finish_scheme(engine, scheme, What::interrupted, may_begin, why);
    } else if (abandons) {
        finish_scheme(engine, scheme, What::abandoned, may_begin);
    } else if (scheme.root.is_over()) {
        finish_scheme(engine, scheme, scheme.root.status == Headway::Status::succeeded ? What::succeeded : What::failed,
                      may_begin);
    }
}

void launch(Engine& engine, Scheming& scheme, Casting& casting) {
    Plan own = *scheme.plan;
    note_causes(engine, own.verb, casting);
    own.causes.erase(std::ranges::remove(own.causes, Cause::Kind::followed, &Cause::kind).begin(), own.causes.end());
    scheme.causes = gather_causes(engine, own, casting);
    scheme.cast = std::move(casting.cast);
    scheme.launch = note_scheme(engine, scheme, What::launched);
}

void try_to_launch(Engine& engine, Scheming& scheme, bool may_begin) {
    Casting casting;
    const Verdict verdict = test_plan(engine, *scheme.plan, casting);
    if (verdict.drops()) {
        finish_scheme(engine, scheme, verdict.reason == Verdict::Reason::expired ? What::expired : What::abandoned,
                      may_begin);
    } else if (verdict.passes()) {
        launch(engine, scheme, casting);
        go_on(engine, scheme, may_begin);
    }
}

/// Puts a plan on the list of schemes, under its id.
Scheming& enlist(Engine& engine, Plan plan) {
    const PlanId id = plan.id;
    const Scheming* parent = find_scheme(engine, plan.scheme);
    const std::uint32_t depth = parent != nullptr ? parent->depth + engine.world.verbs[parent->plan->verb].height : 0;
    if (depth > max_scheme_depth) {
        engine.budget.halt("nesting",
                           fmt::format("schemes have started one another more than {} steps deep", max_scheme_depth),
                           plan.verb);
    }
    Scheming& scheme =
        engine.state.schemes[id] = {std::make_shared<const Plan>(std::move(plan)), engine.state.now, depth};
    for (const Cause& cause : scheme.plan->causes) {
        if (cause.kind == Cause::Kind::followed) {
            scheme.root.trail.push_back(cause.page);
        }
    }
    return scheme;
}

} // namespace

PlanId queue_scheme(Engine& engine, Plan plan) {
    const PlanId id = plan.id = engine.state.plans.take_id();
    const bool is_step = find_scheme(engine, plan.scheme) != nullptr;
    Scheming& scheme = enlist(engine, std::move(plan));
    engine.tell(&Observer::plan_queued, *scheme.plan);
    note_scheme(engine, scheme, What::queued);
    check_memory(engine, scheme.plan->verb);
    if (scheme.plan->origin != Origin::repeat && (scheme.plan->urgent || is_step)) {
        try_to_launch(engine, scheme, is_step);
    }
    return id;
}

void start_behaviour(Engine& engine, Plan plan, Casting& casting) {
    plan.id = plan.id != 0 ? plan.id : engine.state.plans.take_id();
    plan.is_pastime = plan.is_pastime || casting.is_pastime;
    for (const Value& word : casting.cast | std::views::transform(words_in) | std::views::join) {
        if (!plan.is_mimed) {
            call_away(engine, word.thing());
        }
    }
    Scheming& behaviour = enlist(engine, std::move(plan));
    launch(engine, behaviour, casting);
    hold_cast(engine, behaviour);
    go_on(engine, behaviour, true);
}

bool conclude_behaviour(Engine& engine, const Scheming& behaviour) {
    const Interruption why = find_interruption(engine, behaviour);
    const bool succeeds = why.upset == SchemeNote::Upset::none;
    note_scheme(engine, behaviour, succeeds ? What::succeeded : What::interrupted, why);
    if (!succeeds) {
        end_step(engine, *behaviour.plan, {});
    }
    return succeeds;
}

void call_away(Engine& engine, ThingId actor) {
    if (const auto hold = engine.state.held.find(actor); hold != engine.state.held.end()) {
        finish_scheme(engine, engine.state.schemes.at(hold->second), What::interrupted, false,
                      {SchemeNote::Upset::called_away, actor});
    }
}

void advance_schemes(Engine& engine) {
    std::map<PlanId, Scheming>& schemes = engine.state.schemes;
    const PlanId end = engine.state.plans.next_id();
    for (auto next = schemes.begin(); next != schemes.end() && next->first < end;) {
        const PlanId id = next->first;
        Scheming& scheme = next->second;
        if (!engine.explains && scheme.outcomes.empty() && engine.state.still_holds(scheme.rest)) {
            ++next;
            continue;
        }
        scheme.launch == 0 ? try_to_launch(engine, scheme, true) : go_on(engine, scheme, true);
        next = schemes.upper_bound(id);
    }
}

void end_step(Engine& engine, const Plan& plan, Scheming::Outcome outcome) {
    if (plan.cue != 0) {
        end_cue(engine, plan, outcome.trail.empty() ? 0 : outcome.trail[0]);
    }
    if (Scheming* scheme = find_scheme(engine, plan.scheme)) {
        scheme->outcomes[plan.id] = std::move(outcome);
        engine.stirred.push_back(plan.scheme);
    }
}

void settle_schemes(Engine& engine) {
    if (engine.stirred.empty()) {
        return;
    }
    for (const PlanId id : std::exchange(engine.stirred, {})) {
        if (Scheming* scheme = find_scheme(engine, id)) {
            go_on(engine, *scheme, false);
        }
    }
}

void withdraw_scheme(Engine& engine, PlanId id) {
    if (Scheming* scheme = find_scheme(engine, id)) {
        close_scheme(engine, *scheme, What::withdrawn);
    }
}

std::uint32_t launch_of(const Engine& engine, PlanId scheme) {
    const auto found = scheme == 0 ? engine.state.schemes.end() : engine.state.schemes.find(scheme);
    return found == engine.state.schemes.end() ? 0 : found->second.launch;
}

} // namespace dramaturg
