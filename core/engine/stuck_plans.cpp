#include "core/engine/stuck_plans.h"

#include "core/engine/eligibility.h"
#include "core/engine/travel.h"

namespace dramaturg {
namespace {

constexpr std::size_t fewest_worth_a_review = 4;
/// A plan that will be stuck for less is not worth setting aside.
constexpr Minute minutes_between_reviews = 32;

/// For as long as its result lives, tests are told to nobody and paid for out of a small budget of their own.
[[nodiscard]] auto off_the_record(Engine& engine) {
    return absl::Cleanup([&engine, observer = std::exchange(engine.observer, nullptr),
                          budget = std::exchange(engine.budget, {engine.world, {.script_steps = 10'000}})]() mutable {
        engine.observer = observer;
        engine.budget = std::move(budget);
    });
}

/// The minute until which a plan can neither pass, nor be dropped, nor send its subject anywhere, unless one of its
/// `dependencies` changes.
Minute stuck_until(Engine& engine, Plan plan, Dependencies& dependencies) {
    if (plan.due < engine.state.now + minutes_between_reviews) {
        plan.due = engine.state.now;
    }
    // Casting draws luck, which the draws after it depend on.
    const bool would_be_cast = plan.due <= engine.state.now && std::ranges::any_of(plan.cast, &Value::is_none);
    if (plan.is_mimed || is_travel(plan.verb) || would_be_cast) {
        return 0;
    }
    dependencies.are_all = true;
    Casting casting;
    const Verdict verdict = test_plan(engine, plan, casting);
    if (verdict.reason == Verdict::Reason::not_due) {
        return dependencies.are_all ? std::min(plan.due, plan.expiry) : 0;
    }
    return verdict.names_its_facts() && needs_no_journey(engine, plan) && dependencies.are_all ? plan.expiry : 0;
}

} // namespace

void StuckPlans::review(Engine& engine, ThingId actor) {
    const State& state = engine.state;
    if (state.plans.of(actor).size() < fewest_worth_a_review || state.now < next_reviews_[actor]) {
        return;
    }
    next_reviews_[actor] = state.now + minutes_between_reviews;
    if (wakeful(state, actor).size() < fewest_worth_a_review) {
        return;
    }
    OfActor own;
    Dependencies dependencies(engine.world);
    std::vector<FactId>& facts = dependencies.facts;
    try {
        const auto unrecorded = off_the_record(engine);
        const auto noting = engine.eval.noting_dependencies(dependencies);
        for (const SharedPlan& plan : state.plans.of(actor)) {
            const std::size_t before = facts.size();
            if (const Minute until = stuck_until(engine, *plan, dependencies);
                until >= state.now + minutes_between_reviews) {
                own.until = std::min(own.until, until);
            } else {
                facts.resize(before);
                own.wakeful.insert(own.wakeful.end(), plan);
            }
        }
    } catch (const Halt&) {
        return;
    }
    std::ranges::sort(facts);
    facts.erase(std::ranges::unique(facts).begin(), facts.end());
    FactId last;
    for (const FactId& fact : facts) {
        if (fact.trait != last.trait || fact.relation != last.relation) {
            own.watches.push_back({state.facts.revision(fact), {}});
        }
        own.watches.back().values.emplace_back(fact, state.facts.get(fact).value);
        last = fact;
    }
    own.asleep = state.plans.of(actor).size() - own.wakeful.size();
    if (own.asleep > 0) {
        by_actor_[actor] = std::move(own);
    } else {
        by_actor_.erase(actor);
    }
}

void StuckPlans::note_queued(const SharedPlan& plan, Minute now) {
    const auto found = by_actor_.find(plan->subject());
    if (found == by_actor_.end()) {
        return;
    }
    OfActor& own = found->second;
    if (const Minute until = std::min(plan->due, plan->expiry);
        !plan->unless && until >= now + minutes_between_reviews) {
        own.until = std::min(own.until, until);
        ++own.asleep;
    } else {
        own.wakeful.insert(plan);
    }
}

void StuckPlans::note_taken(const SharedPlan& plan) {
    if (const auto own = by_actor_.find(plan->subject()); own != by_actor_.end()) {
        own->second.wakeful.erase(plan);
    }
}

const Planlist::Agenda& StuckPlans::check(const State& state, ThingId actor) {
    const Planlist::Agenda& all = state.plans.of(actor);
    const auto found = by_actor_.find(actor);
    if (found == by_actor_.end()) {
        return all;
    }
    OfActor& own = found->second;
    const auto holds = [&](Watch& watch) {
        const std::uint64_t revision = state.facts.revision(watch.values[0].first);
        return std::exchange(watch.revision, revision) == revision ||
               std::ranges::all_of(watch.values,
                                   [&](const auto& seen) { return state.facts.get(seen.first).value == seen.second; });
    };
    if (state.now >= own.until || !std::ranges::all_of(own.watches, holds)) {
        by_actor_.erase(found);
        return all;
    }
    if (own.wakeful.size() + own.asleep != all.size()) {
        std::erase_if(own.wakeful, [&](const SharedPlan& plan) { return !all.contains(plan); });
        own.asleep = all.size() - own.wakeful.size();
    }
    return own.wakeful;
}

} // namespace dramaturg
