#include "core/engine/queueing.h"

#include "core/engine/memory.h"
#include "core/engine/schemes.h"
#include "core/engine/statuses.h"

#include <fmt/core.h>

namespace dramaturg {

void check_memory(const Engine& engine, VerbId verb) {
    const std::uint64_t limit = engine.budget.limits().memory_mb;
    if ((engine.state.bytes() >> 20U) >= limit) {
        const std::string excess = fmt::format("the run needs more than {} MB of memory", limit);
        verb ? engine.budget.halt("memory_mb", excess, verb) : engine.budget.halt("memory_mb", excess);
    }
}

PlanId queue(Engine& engine, Plan&& plan) {
    const std::uint64_t limit = engine.budget.limits().plans;
    if (engine.state.plans.size() + engine.state.schemes.size() >= limit) {
        const VerbId source = plan.causes.empty() || engine.world.verbs[plan.verb].is_scheme
                                  ? plan.verb
                                  : engine.state.history[plan.causes[0].page].verb;
        engine.budget.halt(
            "plans",
            fmt::format("more than {} plans are waiting, the newest to “{}”", limit, engine.world.verbs[plan.verb].id),
            source);
    }
    if (engine.world.verbs[plan.verb].is_scheme) {
        return queue_scheme(engine, std::move(plan));
    }
    const SharedPlan& shared = engine.state.plans.add(std::move(plan));
    engine.stuck_plans.note_queued(shared, engine.state.now);
    const Plan& queued = *shared;
    engine.tell(&Observer::plan_queued, queued);
    if (constexpr std::size_t negligible = 1U << 20U; engine.state.plans.bytes() > negligible) {
        check_memory(engine, queued.verb);
    }
    return queued.id;
}

Plan make_plan(const Engine& engine, QueueRequest&& request, Causes causes, Origin origin) {
    Plan plan;
    plan.verb = request.verb;
    plan.cast = std::move(request.cast);
    plan.priority = request.priority;
    plan.repeats = static_cast<std::int32_t>(std::clamp<double>(request.repeats, 0, never));
    plan.urgent = request.urgent;
    plan.origin = origin;
    plan.unless = std::move(request.unless);
    plan.causes = std::move(causes);
    const Minute start = request.from_cause && !plan.causes.empty() ? engine.state.history[plan.causes[0].page].minute
                                                                    : engine.state.now;
    plan.due = start + to_minutes(request.after || request.urgent ? request.after.value_or(0)
                                                                  : engine.world.verbs[plan.verb].prepare);
    plan.expiry = request.within ? std::min(start + to_minutes(*request.within), never) : never;
    return plan;
}

PlanId queue(Engine& engine, QueueRequest&& request, const Scope& scope, Origin origin) {
    const bool at_once = request.at_once;
    // The request of an `obey` has no verb to take its timing from.
    request.after = at_once ? 0 : request.after;
    Plan plan = make_plan(engine, std::move(request), causes_in(scope), origin);
    if (at_once) {
        plan.origin = Origin::at_once;
        plan.due = engine.state.now;
        engine.at_once.push_back(std::move(plan));
        return 0;
    }
    return queue(engine, std::move(plan));
}

void commit_changes(Engine& engine, Page owner) {
    for (const Change& change : engine.state.facts.journal()) {
        if (change.fact.trait == field::spying_on) {
            engine.state.history.note_spying(change.fact.thing, !change.after.is_none());
        } else if (change.fact.relation && change.fact.relation == engine.world.borne) {
            note_status(engine, change);
        }
    }
    engine.tell(&Observer::facts_changed, engine.state.facts.journal(), owner);
    engine.state.facts.commit();
}

namespace {

[[gnu::noinline]] bool run_by_tree(Engine& engine, ScriptId script, const Scope& scope, Page owner, Origin origin,
                                   Swerve* steering, const OnTest* on_test) {
    State& state = engine.state;
    std::optional<Requests> requests = engine.executor.run(script, scope, owner, on_test);
    if (!requests) {
        return false;
    }
    commit_changes(engine, owner);
    if (steering != nullptr) {
        *steering = requests->steering;
    }
    if (engine.world.has_claims) {
        state.knowledge.catch_up(state.history);
    }
    for (const auto& [actor, page] : requests->lessons) {
        let_know(engine, actor, page, owner, Hearing::How::taught);
    }
    for (Line& line : requests->lines) {
        line.after = state.history.newest_deed();
        line.of_event = owner != 0;
        line.minute = state.now;
        state.history.add(std::move(line));
    }
    engine.ends_now = engine.ends_now || requests->ends_now;
    state.ending = state.ending || requests->ends_story;
    if (state.ending_name.empty()) {
        state.ending_name = std::move(requests->ending);
        state.ending_shown = std::move(requests->ending_shown);
    }
    check_memory(engine, scope.verb);
    for (QueueRequest& request : requests->plans) {
        queue(engine, std::move(request), scope, origin);
    }
    return true;
}

} // namespace

bool run_statements(Engine& engine, ScriptId script, const Scope& scope, Origin origin, Swerve* steering,
                    const OnTest* on_test) {
    if (!script) {
        return true;
    }
    const Page owner = scope.telling != 0 ? scope.telling : scope.event;
    if (steering != nullptr || !engine.executor.assign(script, scope, owner)) {
        return run_by_tree(engine, script, scope, owner, origin, steering, on_test);
    }
    engine.tell(&Observer::facts_changed, engine.state.facts.journal(), owner);
    engine.state.facts.commit();
    return true;
}

} // namespace dramaturg
