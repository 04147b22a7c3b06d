#include "core/eval/evaluator.h"

#include <fmt/core.h>

namespace dramaturg {

Value Evaluator::read(const FactId& fact) {
    Fact found = state_.facts.get(fact);
    note_read(fact, found.changed_by);
    return std::move(found.value);
}

Value Evaluator::read_trait(TraitId trait, ThingId thing) {
    if (trait == field::stage && !world_.is_actor(thing) && read(FactId::of(field::carried, thing)).flag()) {
        const ThingId owner = read(FactId::of(field::owner, thing)).thing();
        thing = owner ? owner : thing;
    }
    if (thing == reader_ && (trait == field::name || (trait >= field::they && trait <= field::their))) [[unlikely]] {
        return read_reader(trait);
    }
    return reads == nullptr ? state_.facts.get(trait, thing) : read(FactId::of(trait, thing));
}

Value Evaluator::eval_member(const Node& node) {
    budget_.count_step();
    if (const Value* found = peek_member(node)) {
        return *found;
    }
    const Value owner = eval(node.operands[0]);
    if (halted_) {
        return {};
    }
    const Member& member = world_.members[{node.index}];
    if (const ThingId thing = owner.thing()) {
        const TraitId trait = member.traits[static_cast<std::size_t>(world_.things[thing].kind)];
        return trait ? read_trait(trait, thing) : fail_member(node, owner);
    }
    if (owner.is(Kind::event)) {
        return read_event(member, {node.index}, owner.page());
    }
    if (owner.is(Kind::instance) ? member.of_instance != StatusInstance::Field::nothing
                                 : owner.is(Kind::word) && (member.of_instance == StatusInstance::Field::slot ||
                                                            member.of_instance == StatusInstance::Field::category)) {
        return read_instance(member.of_instance, owner);
    }
    if (member.of_word == Member::OfWord::value && owner.is(Kind::word)) {
        return Value::of_number(world_.words[owner.word()].value);
    }
    if (member.of_word == Member::OfWord::importance && owner.is(Kind::verb)) {
        return Value::of_number(world_.verbs[owner.verb()].importance);
    }
    const Named* named = world_.definition(owner);
    return member.of_word == Member::OfWord::name && named != nullptr ? Value::of_text(named->name)
                                                                      : fail_member(node, owner);
}

Value Evaluator::read_event(const Member& member, MemberId id, Page page) {
    const Event& event = state_.history[page];
    switch (member.of_event) {
    case Member::OfEvent::page: return Value::of_number(page);
    case Member::OfEvent::minute: return Value::of_number(event.minute);
    case Member::OfEvent::verb: return Value(event.verb);
    case Member::OfEvent::stage: return Value(event.stage);
    case Member::OfEvent::outcome: return Value::of_text(std::string(event.outcome(world_)));
    case Member::OfEvent::cause: return Value::of_event(state_.history.first_cause(page));
    case Member::OfEvent::claimed_by: return Value(state_.history.claimant(page));
    case Member::OfEvent::path: return to_value(Items(state_.history.path(page)));
    case Member::OfEvent::text: return read_text(page);
    case Member::OfEvent::witnesses: {
        const auto witnesses = state_.history.witnesses(page);
        return to_value(Items(Things(witnesses.begin(), witnesses.end())));
    }
    case Member::OfEvent::socket: break;
    }
    return state_.history.word(page, world_.verbs[event.verb], id);
}

Value Evaluator::fail_member(const Node& node, const Value& owner) {
    return halted_ ? Value()
                   : fail(node, fmt::format("“{}” is {}, which has no “{}”.", quote(node.operands[0]),
                                            world_.show(owner), world_.members[{node.index}].id));
}

Value Evaluator::eval_trait(const Node& node) {
    const ThingId thing = eval_as(node.operands[0], {Sort::thing}).thing();
    const TraitId trait = eval_as(node.operands[1], {Sort::trait}).trait();
    if (halted_) {
        return {};
    }
    return world_.traits[trait].things.contains(thing)
               ? read_trait(trait, thing)
               : fail(node, fmt::format("{} has no trait “{}”.", world_.things[thing].name, world_.traits[trait].id));
}

/// The relation of a belief or confidence whose trait is known only now.
RelationId Evaluator::eval_belief(const Node& node) {
    const TraitId id = eval_as(node.operands[2], {Sort::trait}).trait();
    if (!halted_ && !world_.traits[id].belief) {
        fail(node, fmt::format("“{}” is a trait of the world, and beliefs are about things.", world_.traits[id].id));
    }
    if (halted_) {
        return passable;
    }
    return node.op == Op::belief ? world_.traits[id].belief : world_.traits[id].confidence;
}

/// The fact that a trait, field or relation node stands for.
std::optional<FactId> Evaluator::eval_place(const Node& node) {
    if (node.op == Op::member) {
        const Value owner = eval(node.operands[0]);
        const ThingId thing = owner.thing();
        const TraitId trait = world_.trait_of({node.index}, thing);
        if (!trait) {
            fail_member(node, owner);
        }
        return halted_ ? std::nullopt : std::optional(FactId::of(trait, thing));
    }
    const Pairing named = peek_pairing(node);
    const Pairing pairing = named.relation ? named : eval_pairing(node);
    return halted_ ? std::nullopt : std::optional(FactId::of(pairing));
}

[[gnu::cold, gnu::noinline]] void Evaluator::fail_pairing(const Node& node, RelationId id, const Value& from,
                                                          const Value& to) {
    const Relation& relation = world_.relations[id];
    const bool from_fits = world_.fits(from, {relation.from});
    if (!relation.mutual || !world_.fits(to, {relation.from}) || !world_.fits(from, {relation.to})) {
        fail_kind(node.operands[from_fits ? 1 : 0], from_fits ? to : from, {from_fits ? relation.to : relation.from});
    }
}

[[gnu::noinline]] Pairing Evaluator::eval_pairing(const Node& node) {
    const RelationId id = node.op == Op::relation ? RelationId{node.index} : eval_belief(node);
    const Relation& relation = world_.relations[id];
    const Value from = eval(node.operands[0]);
    const Value to = eval(node.operands[1]);
    if (!world_.all(relation.from).contains(from.thing()) || !world_.all(relation.to).contains(to.thing())) {
        fail_pairing(node, id, from, to);
    }
    return world_.pairing(id, from.thing(), to.thing());
}

/// Empty unless its operands are names, and it has a place in its relation's grid.
[[gnu::always_inline]] inline Pairing Evaluator::peek_pairing(const Node& node) {
    const Value* from = peek_name(node.operands[0]);
    const Value* to = peek_name(node.operands[1]);
    RelationId id{node.index};
    if (node.op != Op::relation) {
        const Value* about = peek_name(node.operands[2]);
        const TraitId trait = about != nullptr ? about->trait() : TraitId();
        id = trait ? world_.traits[trait].*(node.op == Op::belief ? &Trait::belief : &Trait::confidence) : RelationId();
    }
    const bool is_there =
        from != nullptr && to != nullptr && id && world_.relations[id].grid.holds(from->thing(), to->thing());
    return is_there ? world_.pairing(id, from->thing(), to->thing()) : Pairing();
}

const Value& Evaluator::eval_relation(const Node& node) {
    budget_.count_step();
    Pairing pairing = peek_pairing(node);
    if (!pairing.relation) {
        pairing = eval_pairing(node);
    }
    if (halted_) {
        return nothing_;
    }
    const auto [value, changed_by] = state_.facts.find(pairing);
    note_read(FactId::of(pairing), changed_by);
    return *value;
}

} // namespace dramaturg
