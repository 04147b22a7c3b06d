#include "core/engine/audience.h"

namespace dramaturg {
namespace {

using Reason = Verdict::Reason;

/// The first conscious actor with the subject who is neither the subject nor in `present`.
ThingId find_other(Engine& engine, ThingId subject, Things present) {
    const Facts& facts = engine.state.facts;
    std::ranges::sort(present);
    for (const ThingId actor : facts.actors_on(facts.stage_of(subject))) {
        engine.budget.spend(1);
        if (actor != subject && is_with(engine.world, facts, actor, subject) && facts.is(field::conscious, actor) &&
            !std::ranges::binary_search(present, actor)) {
            return actor;
        }
    }
    return {};
}

/// A verdict that stands until something changes about where `actor` is, or how.
Verdict refuse_for(const Engine& engine, Reason reason, ThingId actor, ThingId subject) {
    if (engine.eval.notes_dependencies()) [[unlikely]] {
        engine.eval.depends_on(FactId::of(field::stage, subject));
        for (const TraitId trait : {field::stage, field::active, field::conscious, field::spying_on}) {
            engine.eval.depends_on(FactId::of(trait, actor));
        }
    }
    return {reason, actor};
}

/// Usually only the first is out of place.
void put_in_priority_order(Things& actors) {
    const std::span all(actors);
    for (std::size_t place = 1; place < all.size() && all[place] < all[place - 1]; ++place) {
        std::swap(all[place], all[place - 1]);
    }
    if (std::ranges::adjacent_find(all, std::greater_equal()) != all.end()) {
        std::ranges::sort(actors);
        actors.erase(std::ranges::unique(actors).begin(), actors.end());
    }
}

} // namespace

bool is_with(const World& world, const Facts& facts, ThingId actor, ThingId subject) {
    const ThingId stage = facts.stage_of(subject);
    return actor == subject ||
           (actor != fate && facts.stage_of(actor) == stage && stage != world.nowhere() && facts.is_in_sight(actor));
}

Verdict test_presence(const Engine& engine, const Audience& audience, ThingId actor, ThingId subject) {
    if (!is_with(engine.world, engine.state.facts, actor, subject)) {
        return refuse_for(engine, Reason::not_present, actor, subject);
    }
    return audience.unconscious || engine.state.facts.is_awake(actor) || engine.state.facts.is(field::conscious, actor)
               ? Verdict()
               : refuse_for(engine, Reason::not_conscious, actor, subject);
}

std::optional<Things> list_actors(Engine& engine, ScriptId script, const Scope& scope) {
    return script ? engine.eval.actors(script, scope) : Things();
}

Verdict test_audience(Engine& engine, const Scope& scope) {
    const Audience& audience = engine.world.verbs[scope.verb].audience;
    const ThingId subject = scope.cast[0].thing();
    note_company(engine, subject);
    auto present = list_actors(engine, audience.present, scope);
    if (!present) {
        return {Reason::audience_failed};
    }
    for (const ThingId actor : *present) {
        if (const Verdict verdict = test_presence(engine, audience, actor, subject); !verdict.passes()) {
            return verdict;
        }
    }
    const auto absent = list_actors(engine, audience.absent, scope);
    if (!absent) {
        return {Reason::audience_failed};
    }
    for (const ThingId actor : *absent) {
        if (is_with(engine.world, engine.state.facts, actor, subject)) {
            return refuse_for(engine, Reason::not_absent, actor, subject);
        }
    }
    if (audience.others != Audience::Others::any) {
        const ThingId other = find_other(engine, subject, std::move(*present));
        if (static_cast<bool>(other) != (audience.others == Audience::Others::some)) {
            return other ? refuse_for(engine, Reason::not_alone, other, subject) : Verdict{Reason::no_company};
        }
    }
    return !audience.when || engine.eval.holds(audience.when, scope) ? Verdict() : Verdict{Reason::audience_when};
}

std::span<const ThingId> Witnesses::find(Engine& engine, const Verb& verb, const Scope& scope) {
    return verb.audience.witnessing ? find_in_cast(engine, *verb.audience.witnessing, scope.cast)
                                    : find_on_stage(engine, verb, scope);
}

[[gnu::noinline]] std::span<const ThingId> Witnesses::find_on_stage(Engine& engine, const Verb& verb,
                                                                    const Scope& scope) {
    const Facts& facts = engine.state.facts;
    const ThingId subject = scope.cast[0].thing();
    if (!verb.audience.is_seen_by_all || subject == fate || !facts.is_awake(subject) ||
        facts.stage_of(subject) == engine.world.nowhere()) {
        return find_by_script(engine, verb.audience.witnesses, scope);
    }
    const std::span<const ThingId> crowd = facts.awake_on(facts.stage_of(subject));
    if (verb.roles.empty() && !verb.passes_news) {
        return crowd;
    }
    listed_.assign(crowd.begin(), crowd.end());
    return listed_;
}

[[gnu::always_inline]] inline std::span<const ThingId> Witnesses::find_in_cast(const Engine& engine, CastMask places,
                                                                               std::span<const Value> cast) {
    std::size_t count = cast[0].index() != fate.index ? 1 : 0;
    cast_[0] = {cast[0].index()};
    for (places &= ~CastMask{1}; places != 0; places &= places - 1) {
        const ThingId actor = cast[std::countr_zero(places)].thing();
        if (!engine.world.actors().contains(actor) || !engine.state.facts.is_awake(actor)) {
            continue;
        }
        std::size_t place = count;
        for (; place > 0 && actor < cast_[place - 1]; --place) {
            cast_[place] = cast_[place - 1];
        }
        cast_[place] = actor;
        ++count;
        if (place > 0 && cast_[place - 1] == actor) [[unlikely]] {
            count = static_cast<std::size_t>(std::unique(cast_.begin(), cast_.begin() + count) - cast_.begin());
        }
    }
    return std::span(cast_).first(count);
}

[[gnu::noinline]] std::span<const ThingId> Witnesses::find_by_script(Engine& engine, ScriptId script,
                                                                     const Scope& scope) {
    const ThingId subject = scope.cast[0].thing();
    listed_.assign(subject != fate ? 1 : 0, subject);
    for (const ThingId actor : list_actors(engine, script, scope).value_or(Things())) {
        if (actor != fate && actor != subject && engine.state.facts.is_awake(actor)) {
            listed_.push_back(actor);
        }
    }
    put_in_priority_order(listed_);
    return listed_;
}

} // namespace dramaturg
