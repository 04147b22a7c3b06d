#include "core/engine/sounding.h"

#include "core/engine/audience.h"

namespace dramaturg {

Minute Sounding::stuck_until(const Plan& plan) {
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

bool Sounding::is_steady_tree(const Node& root) {
    std::vector<const Node*> open{&root};
    std::set<std::uint32_t> rules;
    while (!open.empty()) {
        const Node& node = *open.back();
        open.pop_back();
        if (!info_of(node.op).is_steady()) {
            return false;
        }
        if (node.op == Op::rule && rules.insert(node.index).second) {
            open.push_back(&world_.scripts[world_.rules[{node.index}].value].root);
        }
        std::ranges::for_each(node.operands, [&](const Node& operand) { open.push_back(&operand); });
    }
    return true;
}

std::optional<Value> Sounding::value(ScriptId script, const Node& part, const Scope& scope) {
    const auto [known, is_new] = steady_.try_emplace(&part);
    known->second = is_new ? is_steady_tree(part) : known->second;
    return known->second ? eval_.value(script, part, scope) : std::nullopt;
}

std::optional<Value> Sounding::value(ScriptId script, const Scope& scope) {
    return script ? value(script, world_.scripts[script].root, scope) : Value();
}

bool Sounding::is_false(ScriptId script, const Node& part, const Scope& scope) {
    return value(script, part, scope) == Value::of_flag(false);
}

bool Sounding::gives(bool flag, ScriptId script, const Scope& scope) {
    return !script || value(script, scope) == Value::of_flag(flag);
}

ThingId Sounding::stage_of(ThingId actor) {
    facts.push_back(FactId::of(field::stage, actor));
    return state_.facts.stage_of(actor);
}

bool Sounding::is_held_up(const Plan& plan) {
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

std::optional<bool> Sounding::is_held_up_by_audience(const Audience& audience, const Scope& scope) {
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

} // namespace dramaturg
