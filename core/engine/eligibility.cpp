#include "core/engine/eligibility.h"

#include "core/engine/audience.h"
#include "core/engine/cooldowns.h"
#include "core/engine/pastimes.h"

namespace dramaturg {
namespace {

using Reason = Verdict::Reason;

bool is_called_off(Engine& engine, const Plan& plan) {
    const Proviso* unless = plan.unless.get();
    return unless != nullptr &&
           engine.eval.value(unless->script, *unless->condition, scope_of(*unless)).value_or(Value()).flag();
}

/// Much quicker than assigning it.
void copy_cast(std::span<const Value> from, Cast& to) {
    if (to.size() != from.size()) {
        to.resize(from.size());
    }
    std::ranges::copy(from, to.begin());
}

/// A casting is used over and over.
[[gnu::always_inline]] inline void begin_casting(const Engine& engine, const Plan& plan, Casting& casting) {
    if (!casting.enablers.empty() || !casting.sources.empty()) {
        casting.enablers.clear();
        casting.sources.clear();
    }
    casting.owes_causes = false;
    casting.is_pastime = plan.origin == Origin::lexicon && is_pastime(engine, plan);
    casting.is_mimed = plan.is_mimed;
}

[[gnu::always_inline]] inline void tell_tested(const Engine& engine, const Plan& plan, const Cast& cast,
                                               Verdict verdict) {
    if (engine.observer != nullptr) {
        engine.tell(plan.verb.index >= engine.world.first_scheme ? &Observer::scheme_tested : &Observer::plan_tested,
                    plan, std::span<const Value>(cast), verdict);
    }
}

/// The tests that need no cast.
[[gnu::always_inline]] inline Reason test_timing(Engine& engine, const Plan& plan) {
    const Verb& verb = engine.world.verbs[plan.verb];
    const Minute now = engine.state.now;
    if (plan.origin == Origin::at_once && plan.subject() != fate && !engine.state.facts.is_awake(plan.subject())) {
        return Reason::not_awake;
    }
    if (now > plan.expiry) {
        return Reason::expired;
    }
    if (is_called_off(engine, plan)) {
        return Reason::unless;
    }
    if (now < plan.due) {
        return Reason::not_due;
    }
    if (verb.phases) {
        engine.eval.footprint().spoil();
        if (std::ranges::find(*verb.phases, engine.phase) == verb.phases->end()) {
            return Reason::wrong_phase;
        }
    }
    const bool is_nowhere =
        plan.subject() != fate && engine.state.facts.stage_of(plan.subject()) == engine.world.nowhere();
    if (is_nowhere && !verb.system) {
        engine.eval.depends_on(FactId::of(field::stage, plan.subject()));
        return Reason::in_nowhere;
    }
    return Reason::passes;
}

Verdict test_place(Engine& engine, VerbId verb, std::span<const Value> cast) {
    const ScriptId at = engine.world.verbs[verb].at;
    if (!at || cast[0].thing() == fate) {
        return {};
    }
    const ThingId stage = stage_wanted(engine, verb, cast);
    if (stage == engine.state.facts.stage_of(cast[0].thing())) {
        return {};
    }
    // Nobody sets out for what they may not yet do again.
    const Verdict cooled = engine.world.verbs[verb].cooldown > 0 ? test_cooldown(engine, verb, cast) : Verdict();
    return cooled.passes() ? Verdict{Reason::elsewhere, stage} : cooled;
}

/// Whether a verb's `at` has to wait for the casting.
bool place_needs_cast(const Engine& engine, const Plan& plan) {
    const ScriptId at = engine.world.verbs[plan.verb].at;
    for (std::size_t place = 1; at && place < plan.cast.size(); ++place) {
        if (plan.cast[place].is_none() && (engine.world.scripts[at].sockets_read & cast_bit(place)) != 0) {
            return true;
        }
    }
    return false;
}

bool is_abandoned(Engine& engine, VerbId verb, std::span<const Value> cast) {
    const ScriptId abandon_if = engine.world.verbs[verb].abandon_if;
    return abandon_if && engine.eval.holds(abandon_if, {.verb = verb, .cast = cast});
}

/// What a step would require of the steps before it cannot hold, since they change nothing.
Verdict test_mime(Engine& engine, const Plan& plan, Casting& casting) {
    if (std::ranges::any_of(plan.cast, &Value::is_none)) {
        return cast_and_test(engine, plan.verb, casting);
    }
    return plan.subject() == fate || engine.world.verbs[plan.verb].is_scheme
               ? Verdict()
               : test_audience(engine, {.verb = plan.verb, .cast = plan.cast});
}

Verdict test_cast(Engine& engine, const Plan& plan, Casting& casting) {
    if (engine.world.verbs[plan.verb].needs_only_casting) {
        return cast_and_test(engine, plan.verb, casting);
    }
    // Casting proves the audience and `requires` on its way, so with open sockets `abandon_if` comes after them.
    const bool has_open_sockets = std::ranges::any_of(plan.cast, &Value::is_none);
    if (!has_open_sockets && is_abandoned(engine, plan.verb, casting.cast)) {
        return {Reason::abandoned};
    }
    const bool place_comes_last = place_needs_cast(engine, plan);
    Verdict verdict = place_comes_last ? Verdict() : test_place(engine, plan.verb, casting.cast);
    if (verdict = verdict.passes() ? cast_and_test(engine, plan.verb, casting) : verdict; !verdict.passes()) {
        return verdict;
    }
    if (has_open_sockets && is_abandoned(engine, plan.verb, casting.cast)) {
        return {Reason::abandoned};
    }
    if (plan.verb == arrive_at && !engine.state.facts.is(field::open, casting.cast[1].thing())) {
        return {Reason::closed};
    }
    return place_comes_last ? test_place(engine, plan.verb, casting.cast) : verdict;
}

} // namespace

Plan open_plan(const Engine& engine, VerbId verb, ThingId subject, Origin origin) {
    Plan plan;
    plan.verb = verb;
    plan.cast.resize(engine.world.verbs[verb].sockets.size());
    plan.cast[0] = Value(subject);
    plan.origin = origin;
    return plan;
}

[[gnu::noinline]] Verdict test_plan(Engine& engine, const Plan& plan, Casting& casting) {
    {
        const Budget::Task task(engine.budget, {}, plan.verb);
        engine.budget.spend(1);
    }
    Verdict verdict{test_timing(engine, plan)};
    const bool casts = verdict.passes();
    if (casts) {
        copy_cast(plan.cast, casting.cast);
        begin_casting(engine, plan, casting);
        verdict = plan.is_mimed ? test_mime(engine, plan, casting) : test_cast(engine, plan, casting);
    }
    tell_tested(engine, plan, casts ? casting.cast : plan.cast, verdict);
    return verdict;
}

Verdict test_open_plan(Engine& engine, const Verb& verb, ThingId subject, const Plan& plan, Casting& casting) {
    const std::span<Value> cast(casting.cast);
    if (!verb.needs_only_casting || subject == fate || cast.empty() ||
        engine.state.facts.stage_of(subject) == engine.world.nowhere()) {
        return test_plan(engine, plan, casting);
    }
    cast[0] = Value(Value::Kind::thing, subject.index);
    std::ranges::fill(cast.subspan(1), Value());
    begin_casting(engine, plan, casting);
    const Verdict verdict = cast_in_order(engine, plan.verb, casting, verb.open_order);
    tell_tested(engine, plan, casting.cast, verdict);
    return verdict;
}

std::vector<Casting> all_ways_to_perform(Engine& engine, const Plan& plan, std::size_t most,
                                         const std::function<bool(const Cast&)>& is_wanted, CastMask proven) {
    std::vector<Casting> all;
    Casting nearest{.cast = plan.cast, .enablers = {}, .proven = proven};
    std::optional<std::pair<Cast, Verdict>> last_whole;
    const auto take = [&](const Casting& casting) {
        // A list of several can be come by in more ways than one.
        const auto is_list = [](const Value& word) { return word.is(Value::Kind::list); };
        if (std::ranges::any_of(casting.cast, is_list) && std::ranges::count(all, casting.cast, &Casting::cast) > 0) {
            return false;
        }
        const Verdict verdict = is_abandoned(engine, plan.verb, casting.cast)
                                    ? Verdict{Reason::abandoned}
                                    : test_place(engine, plan.verb, casting.cast);
        if (!verdict.passes()) {
            last_whole.emplace(casting.cast, verdict);
        } else if (!is_wanted || is_wanted(casting.cast)) {
            constexpr std::size_t usually = 4;
            all.reserve(usually);
            all.push_back(casting);
        }
        return all.size() >= most;
    };
    Verdict verdict{test_timing(engine, plan)};
    if (verdict.passes()) {
        const bool in_any_order = engine.world.verbs[plan.verb].casts_in_any_order && plan.origin == Origin::player &&
                                  !engine.explains &&
                                  std::ranges::all_of(plan.cast | std::views::drop(1), &Value::is_none);
        Luck::Counts& drawn = engine.luck.counts(plan.subject());
        const std::size_t before = drawn.total();
        verdict = cast_every_way(engine, plan.verb, nearest, take, in_any_order);
        // With more than can be listed, their order says which are.
        if (in_any_order && all.size() >= most) {
            drawn.take_back_after(before);
            all.clear();
            nearest.cast = plan.cast;
            verdict = cast_every_way(engine, plan.verb, nearest, take);
        }
    }
    if (all.empty() && !is_wanted) {
        engine.tell(&Observer::plan_tested, plan, std::span<const Value>(last_whole ? last_whole->first : nearest.cast),
                    last_whole ? last_whole->second : verdict);
    }
    const auto rank = [](const Value& word) { return word.is_plain() ? word.index() : 0; };
    const auto comes_first = [&](const Casting& a, const Casting& b) {
        return std::ranges::lexicographical_compare(a.cast, b.cast, {}, rank, rank);
    };
    if (std::ranges::is_sorted(all, comes_first)) {
        return all;
    }
    // A casting is slow to move.
    Few<Casting*, 32> order;
    std::ranges::transform(all, std::back_inserter(order), [](Casting& way) { return &way; });
    std::ranges::sort(
        order, [&](const Casting* a, const Casting* b) { return a < b ? !comes_first(*b, *a) : comes_first(*a, *b); });
    std::vector<Casting> sorted;
    sorted.reserve(all.size());
    std::ranges::transform(order, std::back_inserter(sorted), [](Casting* way) { return std::move(*way); });
    return sorted;
}

} // namespace dramaturg
