#include "core/engine/stuck_plans.h"

#include "core/engine/sounding.h"

namespace dramaturg {
namespace {

constexpr std::size_t fewest_worth_a_review = 4;

} // namespace

void StuckPlans::review(const World& world, State& state, Luck& luck, ThingId actor) {
    if (state.plans.of(actor).size() < fewest_worth_a_review || state.now < next_reviews_[actor]) {
        return;
    }
    next_reviews_[actor] = state.now + minutes_between_reviews;
    if (wakeful(state, actor).size() < fewest_worth_a_review) {
        return;
    }
    OfActor own;
    Sounding sounding(world, state, luck);
    std::vector<FactId>& facts = sounding.facts;
    try {
        for (const SharedPlan& plan : state.plans.of(actor)) {
            const std::size_t before = facts.size();
            if (const Minute until = sounding.stuck_until(*plan); until >= state.now + minutes_between_reviews) {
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
