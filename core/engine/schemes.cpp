#include "core/engine/schemes.h"

#include "core/engine/causes.h"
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

std::uint32_t note_scheme(Engine& engine, const Scheming& scheme, What what) {
    const Plan& plan = *scheme.plan;
    const SchemeNote note{plan.id,
                          plan.verb,
                          plan.subject(),
                          what,
                          engine.state.now,
                          scheme.queued,
                          launch_of(engine, plan.scheme),
                          scheme.failed_step};
    engine.tell(&Observer::scheme_noted, note, scheme);
    return engine.state.history.add_note(note);
}

/// Takes a scheme off the list, with the plans of its steps.
Scheming close_scheme(Engine& engine, Scheming& scheme, What what) {
    note_scheme(engine, scheme, what);
    withdraw_steps(engine, scheme, scheme.root);
    return std::move(engine.state.schemes.extract(scheme.plan->id).mapped());
}

void go_on(Engine& engine, Scheming& scheme, bool may_begin);

void finish_scheme(Engine& engine, Scheming& scheme, What what, bool may_begin) {
    const Scheming over = close_scheme(engine, scheme, what);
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
    const ScriptId abandon_if = engine.world.verbs[plan.verb].abandon_if;
    const bool begins = (may_begin || plan.urgent) && !scheme.root.is_over();
    const bool abandons = begins && abandon_if && scheme.root.status != Headway::Status::fresh &&
                          engine.eval.holds(abandon_if, {.verb = plan.verb, .cast = scheme.cast});
    if (begins && !abandons) {
        take_steps(engine, scheme, true);
    }
    scheme.is_advancing = false;
    if (abandons) {
        finish_scheme(engine, scheme, What::abandoned, may_begin);
    } else if (scheme.root.is_over()) {
        finish_scheme(engine, scheme, scheme.root.status == Headway::Status::succeeded ? What::succeeded : What::failed,
                      may_begin);
    }
}

void try_to_launch(Engine& engine, Scheming& scheme, bool may_begin) {
    Casting casting;
    const Verdict verdict = test_plan(engine, *scheme.plan, casting);
    if (verdict.drops()) {
        finish_scheme(engine, scheme, verdict.reason == Verdict::Reason::expired ? What::expired : What::abandoned,
                      may_begin);
    } else if (verdict.passes()) {
        Plan own = *scheme.plan;
        own.causes.erase(std::ranges::remove(own.causes, Cause::Kind::followed, &Cause::kind).begin(),
                         own.causes.end());
        scheme.causes = gather_causes(engine, own, casting);
        scheme.cast = std::move(casting.cast);
        scheme.launch = note_scheme(engine, scheme, What::launched);
        go_on(engine, scheme, may_begin);
    }
}

} // namespace

PlanId queue_scheme(Engine& engine, Plan plan) {
    const PlanId id = plan.id = engine.state.plans.take_id();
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
    engine.tell(&Observer::plan_queued, *scheme.plan);
    note_scheme(engine, scheme, What::queued);
    check_memory(engine, scheme.plan->verb);
    if (scheme.plan->origin != Origin::repeat && (scheme.plan->urgent || parent != nullptr)) {
        try_to_launch(engine, scheme, parent != nullptr);
    }
    return id;
}

void advance_schemes(Engine& engine) {
    std::map<PlanId, Scheming>& schemes = engine.state.schemes;
    const PlanId end = engine.state.plans.next_id();
    for (auto next = schemes.begin(); next != schemes.end() && next->first < end;) {
        const PlanId id = next->first;
        next->second.launch == 0 ? try_to_launch(engine, next->second, true) : go_on(engine, next->second, true);
        next = schemes.upper_bound(id);
    }
}

void end_step(Engine& engine, const Plan& plan, Scheming::Outcome outcome) {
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
