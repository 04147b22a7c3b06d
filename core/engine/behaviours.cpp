#include "core/engine/behaviours.h"

#include "core/engine/audience.h"

namespace dramaturg {

bool is_held(const Engine& engine, ThingId actor) {
    const auto hold = engine.state.held.find(actor);
    return hold != engine.state.held.end() && !engine.state.schemes.at(hold->second).plan->is_pastime;
}

Verdict test_hold(const Engine& engine, std::span<const Value> cast) {
    for (const Value& word : cast | std::views::transform(words_in) | std::views::join) {
        if (word != cast[0] && is_held(engine, word.thing())) {
            return {Verdict::Reason::held, word.thing()};
        }
    }
    return {};
}

void hold_cast(Engine& engine, const Scheming& behaviour) {
    for (const Value& word : behaviour.cast | std::views::transform(words_in) | std::views::join) {
        if (!behaviour.plan->is_mimed && engine.world.actors().contains(word.thing()) &&
            engine.state.facts.is_awake(word.thing())) {
            engine.state.held[word.thing()] = behaviour.plan->id;
        }
    }
}

Interruption find_interruption(Engine& engine, const Scheming& behaviour) {
    using Upset = SchemeNote::Upset;
    const Plan& plan = *behaviour.plan;
    if (plan.is_mimed) {
        return {};
    }
    for (const auto& [actor, holder] : engine.state.held) {
        if (holder == plan.id && !engine.state.facts.is_awake(actor)) {
            return {Upset::not_awake, actor};
        }
    }
    const Scope scope{.verb = plan.verb, .cast = behaviour.cast};
    if (const Verdict verdict = plan.subject() == fate ? Verdict() : test_audience(engine, scope); !verdict.passes()) {
        return {Upset::audience, verdict.who};
    }
    const std::vector<ScriptId>& requirements = engine.world.verbs[plan.verb].requirements;
    for (std::uint32_t place = 0; place < requirements.size(); ++place) {
        // Luck had its say at the start.
        if (!engine.world.scripts[requirements[place]].draws && !engine.eval.holds(requirements[place], scope)) {
            return {Upset::requirement, {}, place};
        }
    }
    return {};
}

std::pair<Plan, Casting> conclusion_of(const Scheming& behaviour) {
    Plan plan = *behaviour.plan;
    Casting casting{behaviour.cast, {}};
    plan.causes.erase(std::ranges::remove(plan.causes, Cause::Kind::followed, &Cause::kind).begin(), plan.causes.end());
    for (const Page page : behaviour.root.trail) {
        plan.causes.push_back({page, Cause::Kind::followed});
    }
    for (const Cause& cause : behaviour.causes) {
        if (cause.kind == Cause::Kind::enabled || cause.kind == Cause::Kind::learned) {
            (cause.kind == Cause::Kind::enabled ? casting.enablers : casting.sources).push_back(cause.page);
        }
    }
    return {std::move(plan), std::move(casting)};
}

} // namespace dramaturg
