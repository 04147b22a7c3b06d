#include "core/eval/expressions.h"
#include "core/world/addressing.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

Value read_trait(Evaluation& eval, TraitId trait, ThingId thing) {
    if (trait == field::stage && !eval.world.is_actor(thing) && eval.read(FactId::of(field::carried, thing)).flag()) {
        const ThingId owner = eval.read(FactId::of(field::owner, thing)).thing();
        thing = owner ? owner : thing;
    }
    if (thing == eval.reader && (trait == field::name || (trait >= field::they && trait <= field::their)) &&
        eval.addressed()) [[unlikely]] {
        return Value::of_text(std::string(reader_word(eval.world.stock, trait)));
    }
    return eval.reads == nullptr && eval.world.traits[trait].fixed ? eval.world.fixed_value(trait, thing)
                                                                   : eval.read(FactId::of(trait, thing));
}

Value read_event(Evaluation& eval, const Member& member, MemberId id, Page page) {
    const Event& event = eval.state.history[page];
    // These are still being written while it happens.
    if (member.of_event == Member::OfEvent::outcome || member.of_event >= Member::OfEvent::text) {
        eval.footprint().spoil();
    }
    switch (member.of_event) {
    case Member::OfEvent::page: return Value::of_number(static_cast<double>(eval.world.number_of(page)));
    case Member::OfEvent::minute: return Value::of_number(event.minute);
    case Member::OfEvent::verb: return Value(event.verb);
    case Member::OfEvent::stage: return Value(event.stage);
    case Member::OfEvent::outcome: return eval.world.language.text(std::string(event.outcome(eval.world)));
    case Member::OfEvent::cause: return Value::of_event(eval.state.history.first_cause(page));
    case Member::OfEvent::claimed_by: return Value(eval.state.history.claimant(page));
    case Member::OfEvent::path: return to_value(eval, Items(eval.state.history.path(page)));
    case Member::OfEvent::text: return read_text(eval, page);
    case Member::OfEvent::retold: return read_retold(eval, page);
    case Member::OfEvent::witnesses: {
        const auto witnesses = eval.state.history.witnesses(page);
        return to_value(eval, Items(Things(witnesses.begin(), witnesses.end())));
    }
    case Member::OfEvent::socket: break;
    }
    return eval.state.history.word(page, eval.world.verbs[event.verb], id);
}

Value fail_member(Evaluation& eval, const Node& node, const Value& owner) {
    return eval.halted ? Value()
                       : eval.fail(node, fmt::format("“{}” is {}, which has no “{}”.", eval.quote(node.operands[0]),
                                                     eval.world.show(owner), eval.world.members[{node.index}].id));
}

/// The relation of a belief or confidence whose trait is known only now.
RelationId eval_belief(Evaluation& eval, const Node& node) {
    const TraitId id = eval.as(node.operands[2], {Sort::trait}).trait();
    if (!eval.halted && !eval.world.traits[id].belief) {
        eval.fail(node,
                  fmt::format("“{}” is a trait of the world, and beliefs are about things.", eval.world.traits[id].id));
    }
    if (eval.halted) {
        return passable;
    }
    return node.op == Op::belief ? eval.world.traits[id].belief : eval.world.traits[id].confidence;
}

[[gnu::cold, gnu::noinline]] void fail_pairing(Evaluation& eval, const Node& node, RelationId id, const Value& from,
                                               const Value& to) {
    const Relation& relation = eval.world.relations[id];
    const bool from_fits = eval.world.fits(from, {relation.from});
    if (!relation.mutual || !eval.world.fits(to, {relation.from}) || !eval.world.fits(from, {relation.to})) {
        eval.fail_kind(node.operands[from_fits ? 1 : 0], from_fits ? to : from,
                       {from_fits ? relation.to : relation.from});
    }
}

[[gnu::noinline]] Pairing eval_pairing(Evaluation& eval, const Node& node) {
    const RelationId id = node.op == Op::relation ? RelationId{node.index} : eval_belief(eval, node);
    const Relation& relation = eval.world.relations[id];
    const Value from = eval.value(node.operands[0]);
    const Value to = eval.value(node.operands[1]);
    if (!eval.world.all(relation.from).contains(from.thing()) || !eval.world.all(relation.to).contains(to.thing())) {
        fail_pairing(eval, node, id, from, to);
    }
    return eval.world.pairing(id, from.thing(), to.thing());
}

/// Empty unless its operands are names, and it has a place in its relation's grid.
[[gnu::always_inline]] inline Pairing peek_pairing(Evaluation& eval, const Node& node) {
    const Value* from = eval.peek_name(node.operands[0]);
    const Value* to = eval.peek_name(node.operands[1]);
    RelationId id{node.index};
    if (node.op != Op::relation) {
        const Value* about = eval.peek_name(node.operands[2]);
        const TraitId trait = about != nullptr ? about->trait() : TraitId();
        id = trait ? eval.world.traits[trait].*(node.op == Op::belief ? &Trait::belief : &Trait::confidence)
                   : RelationId();
    }
    const bool is_there =
        from != nullptr && to != nullptr && id && eval.world.relations[id].grid.holds(from->thing(), to->thing());
    return is_there ? eval.world.pairing(id, from->thing(), to->thing()) : Pairing();
}

} // namespace

Value eval_member(Evaluation& eval, const Node& node) {
    eval.budget.count_step();
    if (const Value* found = eval.peek_member(node)) {
        return *found;
    }
    const Value owner = eval.value(node.operands[0]);
    if (eval.halted) {
        return {};
    }
    const Member& member = eval.world.members[{node.index}];
    if (const ThingId thing = owner.thing()) {
        const TraitId trait = member.traits[static_cast<std::size_t>(eval.world.things[thing].kind)];
        return trait ? read_trait(eval, trait, thing) : fail_member(eval, node, owner);
    }
    if (owner.is(Value::Kind::event)) {
        return read_event(eval, member, {node.index}, owner.page());
    }
    if (owner.is(Value::Kind::instance)
            ? member.of_instance != StatusInstance::Field::nothing
            : owner.is(Value::Kind::word) && (member.of_instance == StatusInstance::Field::slot ||
                                              member.of_instance == StatusInstance::Field::category)) {
        return read_instance(eval, member.of_instance, owner);
    }
    if (member.of_word == Member::OfWord::value && owner.is(Value::Kind::word)) {
        return Value::of_number(eval.world.words[owner.word()].value);
    }
    if (member.of_word == Member::OfWord::importance && owner.is(Value::Kind::verb)) {
        return Value::of_number(eval.world.verbs[owner.verb()].importance);
    }
    const Named* named = eval.world.definition(owner);
    return member.of_word == Member::OfWord::name && named != nullptr
               ? Value::of_text(named->source_name(), named->name)
               : fail_member(eval, node, owner);
}

Value eval_trait(Evaluation& eval, const Node& node) {
    const ThingId thing = eval.as(node.operands[0], {Sort::thing}).thing();
    const TraitId trait = eval.as(node.operands[1], {Sort::trait}).trait();
    if (eval.halted) {
        return {};
    }
    return eval.world.traits[trait].things.contains(thing)
               ? read_trait(eval, trait, thing)
               : eval.fail(node, fmt::format("{} has no trait “{}”.", eval.world.things[thing].name,
                                             eval.world.traits[trait].id));
}

std::optional<FactId> eval_place(Evaluation& eval, const Node& node) {
    if (node.op == Op::member) {
        const Value owner = eval.value(node.operands[0]);
        const ThingId thing = owner.thing();
        const TraitId trait = eval.world.trait_of({node.index}, thing);
        if (!trait) {
            fail_member(eval, node, owner);
        }
        return eval.halted ? std::nullopt : std::optional(FactId::of(trait, thing));
    }
    const Pairing named = peek_pairing(eval, node);
    const Pairing pairing = named.relation ? named : eval_pairing(eval, node);
    return eval.halted ? std::nullopt : std::optional(FactId::of(pairing));
}

const Value& eval_relation(Evaluation& eval, const Node& node) {
    eval.budget.count_step();
    Pairing pairing = peek_pairing(eval, node);
    if (!pairing.relation) {
        pairing = eval_pairing(eval, node);
    }
    if (eval.halted) {
        return eval.nothing;
    }
    const auto [value, changed_by] = eval.state.facts.find(pairing);
    eval.note_read(FactId::of(pairing), changed_by);
    return *value;
}

} // namespace dramaturg
