#include "core/engine/lulls.h"

#include "core/engine/audience.h"

namespace dramaturg {
namespace {

constexpr Minute minutes_between_reviews = 32;
constexpr std::size_t fewest_worth_a_review = 4;

/// Whether an operation gives the same for as long as the facts that the evaluator reports do.
bool is_steady(Op op) {
    constexpr std::array ops{Op::constant, Op::local,   Op::socket,  Op::chosen, Op::this_event,
                             Op::reactor,  Op::hearsay, Op::telling, Op::stages, Op::involved,
                             Op::list,     Op::tagged,  Op::or_else, Op::absent};
    return std::ranges::count(ops, op) > 0 ||
           (op >= Op::member && op <= Op::blend && op != Op::pick && op != Op::random && op != Op::chance);
}

/// Finds out whether plans are stuck, and on which facts. It leaves no trace in the story.
class Sounding {
public:
    Sounding(const World& world, State& state, Luck& luck)
        : world_(world), state_(state), budget_(world, {.script_steps = 10'000}), eval_(world, state, luck, budget_) {
        eval_.quiet = true;
        eval_.reads = &changers_;
        eval_.facts_read = &facts;
    }

    /// The minute until which the plan can neither pass, nor be dropped, nor send its subject anywhere.
    Minute stuck_until(const Plan& plan) {
        const Proviso* unless = plan.unless.get();
        if (plan.is_mimed || is_travel(plan.verb) ||
            (unless != nullptr && !is_false(unless->script, *unless->condition, scope_of(*unless)))) {
            return 0;
        }
        if (plan.due >= state_.now + minutes_between_reviews) {
            return std::min(plan.due, plan.expiry);
        }
        // Casting draws luck, which the draws after it depend on.
        return std::ranges::none_of(plan.cast, &Value::is_none) && is_held_up(plan) ? plan.expiry : 0;
    }

    std::vector<FactId> facts;

private:
    bool is_steady_tree(const Node& root) {
        std::vector<const Node*> open{&root};
        std::set<std::uint32_t> rules;
        while (!open.empty()) {
            const Node& node = *open.back();
            open.pop_back();
            if (!is_steady(node.op)) {
                return false;
            }
            if (node.op == Op::rule && rules.insert(node.index).second) {
                open.push_back(&world_.scripts[world_.rules[{node.index}].value].root);
            }
            std::ranges::for_each(node.operands, [&](const Node& operand) { open.push_back(&operand); });
        }
        return true;
    }

    /// Nothing if it fails, or may give something else with the same facts.
    std::optional<Value> value(ScriptId script, const Node& part, const Scope& scope) {
        const auto [known, is_new] = steady_.try_emplace(&part);
        known->second = is_new ? is_steady_tree(part) : known->second;
        return known->second ? eval_.value(script, part, scope) : std::nullopt;
    }
    std::optional<Value> value(ScriptId script, const Scope& scope) {
        return script ? value(script, world_.scripts[script].root, scope) : Value();
    }
    bool is_false(ScriptId script, const Node& part, const Scope& scope) {
        return value(script, part, scope) == Value::of_flag(false);
    }
    bool gives(bool flag, ScriptId script, const Scope& scope) {
        return !script || value(script, scope) == Value::of_flag(flag);
    }

    ThingId stage_of(ThingId actor) {
        facts.push_back(FactId::of(field::stage, actor));
        return state_.facts.stage_of(actor);
    }

    bool is_held_up(const Plan& plan) {
        const Verb& verb = world_.verbs[plan.verb];
        const Scope scope{.verb = plan.verb, .cast = plan.cast};
        if (!gives(false, verb.abandon_if, scope)) {
            return false;
        }
        if (plan.subject() != fate) {
            if (verb.at && value(verb.at, scope) != Value(stage_of(plan.subject()))) {
                return false;
            }
            if (const std::optional<bool> decided = is_held_up_by_audience(verb.audience, scope)) {
                return *decided;
            }
        }
        const auto first =
            std::ranges::find_if_not(verb.requirements, [&](ScriptId script) { return gives(true, script, scope); });
        return first != verb.requirements.end() && gives(false, *first, scope);
    }

    /// Nothing if that is up to the requirements.
    std::optional<bool> is_held_up_by_audience(const Audience& audience, const Scope& scope) {
        const std::optional<Value> present = value(audience.present, scope);
        if (!present || (audience.present && !present->is(Value::Kind::list))) {
            return false;
        }
        const ThingId subject = scope.cast[0].thing();
        bool is_missed = false;
        for (const Value& word : words_in(*present)) {
            if (const ThingId actor = word.thing(); world_.is_actor(actor) && actor != fate) {
                if (const ThingId stage = stage_of(actor); stage != stage_of(subject) && stage != world_.nowhere()) {
                    return false;
                }
                for (const TraitId trait : {field::active, field::conscious, field::spying_on}) {
                    facts.push_back(FactId::of(trait, actor));
                }
                is_missed = is_missed || !is_with(world_, state_.facts, actor, subject) ||
                            (!audience.unconscious && !state_.facts.is(field::conscious, actor));
            }
        }
        if (is_missed) {
            return true;
        }
        const std::optional<Value> absent = value(audience.absent, scope);
        const bool is_plain = absent && (!audience.absent || absent->is(Value::Kind::list));
        return is_plain && gives(true, audience.when, scope) ? std::nullopt : std::optional(false);
    }

    const World& world_;
    State& state_;

    Budget budget_;
    Evaluator eval_;
    Few<Page> changers_;
    std::map<const Node*, bool> steady_;
};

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
