#include "core/engine/lulls.h"

#include "core/engine/sounding.h"

namespace dramaturg {
namespace {

constexpr std::size_t fewest_worth_a_review = 4;

} // namespace

void Lulls::review(const World& world, State& state, Luck& luck, ThingId actor) {
    if (state.plans.of(actor).size() < fewest_worth_a_review || state.now < next_reviews_[actor]) {
        return;
    }
    next_reviews_[actor] = state.now + minutes_between_reviews;
    if (wakeful(state, actor).size() < fewest_worth_a_review) {
        return;
    }
    Lull lull;
    Sounding sounding(world, state, luck);
    std::vector<FactId>& facts = sounding.facts;
    try {
        for (const SharedPlan& plan : state.plans.of(actor)) {
            const std::size_t before = facts.size();
            if (const Minute until = sounding.stuck_until(*plan); until >= state.now + minutes_between_reviews) {
                lull.until = std::min(lull.until, until);
            } else {
                facts.resize(before);
                lull.wakeful.insert(lull.wakeful.end(), plan);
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
            lull.watches.push_back({state.facts.revision(fact), {}});
        }
        lull.watches.back().values.emplace_back(fact, state.facts.get(fact).value);
        last = fact;
    }
    lull.asleep = state.plans.of(actor).size() - lull.wakeful.size();
    if (lull.asleep > 0) {
        lulls_[actor] = std::move(lull);
    } else {
        lulls_.erase(actor);
    }
}

void Lulls::note_queued(const SharedPlan& plan, Minute now) {
    const auto found = lulls_.find(plan->subject());
    if (found == lulls_.end()) {
        return;
    }
    Lull& lull = found->second;
    if (const Minute until = std::min(plan->due, plan->expiry);
        !plan->unless && until >= now + minutes_between_reviews) {
        lull.until = std::min(lull.until, until);
        ++lull.asleep;
    } else {
        lull.wakeful.insert(plan);
    }
}

void Lulls::note_taken(const SharedPlan& plan) {
    if (const auto lull = lulls_.find(plan->subject()); lull != lulls_.end()) {
        lull->second.wakeful.erase(plan);
    }
}

const Planlist::Agenda& Lulls::check(const State& state, ThingId actor) {
    const Planlist::Agenda& all = state.plans.of(actor);
    const auto found = lulls_.find(actor);
    if (found == lulls_.end()) {
        return all;
    }
    Lull& lull = found->second;
    const auto holds = [&](Watch& watch) {
        const std::uint64_t revision = state.facts.revision(watch.values[0].first);
        return std::exchange(watch.revision, revision) == revision ||
               std::ranges::all_of(watch.values,
                                   [&](const auto& seen) { return state.facts.get(seen.first).value == seen.second; });
    };
    if (state.now >= lull.until || !std::ranges::all_of(lull.watches, holds)) {
        lulls_.erase(found);
        return all;
    }
    if (lull.wakeful.size() + lull.asleep != all.size()) {
        std::erase_if(lull.wakeful, [&](const SharedPlan& plan) { return !all.contains(plan); });
        lull.asleep = all.size() - lull.wakeful.size();
    }
    return lull.wakeful;
}

} // namespace dramaturg
