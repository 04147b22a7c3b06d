#pragma once

#include "core/eval/evaluation.h"

// How a node is worked out. It is all inlined into the operations, since they are small and mostly ask for names.
namespace dramaturg {

template <class Result> using Ways = std::array<Result (*)(Evaluation&, const Node&), op_count>;

/// By operation: how to work it out as any value, as a flag and as a number.
struct Dispatch {
    static const Ways<Value> to_value;
    static const Ways<bool> to_flag;
    static const Ways<double> to_number;
};

// For a node that has bytecode. Where that gives up, they go by the tree.
Value value_by_bytecode(Evaluation& eval, const Node& node);
bool flag_by_bytecode(Evaluation& eval, const Node& node);
double number_by_bytecode(Evaluation& eval, const Node& node);

[[gnu::always_inline]] inline Value Evaluation::value(const Node& node) {
    return node.bytecode != 0 ? value_by_bytecode(*this, node)
                              : Dispatch::to_value[static_cast<std::size_t>(node.op)](*this, node);
}

[[gnu::always_inline]] inline double Evaluation::number(const Node& node) {
    if (node.bytecode != 0) {
        return number_by_bytecode(*this, node);
    }
    return node.constant.is(Value::Kind::number) ? node.constant.number()
                                                 : Dispatch::to_number[static_cast<std::size_t>(node.op)](*this, node);
}

[[gnu::always_inline]] inline bool Evaluation::flag(const Node& node) {
    return node.bytecode != 0 ? flag_by_bytecode(*this, node)
                              : Dispatch::to_flag[static_cast<std::size_t>(node.op)](*this, node);
}

[[gnu::always_inline]] inline const Packed* Evaluation::run_bytecode(const Node& node) {
    return reads == nullptr && !halted ? bytecode.run(node.bytecode, *scope, slots.data() + frame) : nullptr;
}

[[gnu::always_inline]] inline void Evaluation::note_read(const FactId& fact, Page changed_by) const {
    fact.trait ? footprint().add(fact.trait, fact.thing) : footprint().add(fact.pairing());
    if (reads == nullptr) {
        return;
    }
    if (dependencies != nullptr) [[unlikely]] {
        dependencies->facts.push_back(fact);
    }
    if (changed_by != 0 && (reads->empty() || reads->back() != changed_by)) {
        reads->push_back(changed_by);
    }
}

inline void Evaluation::note_operation(Op op) const {
    static constexpr std::array<bool, op_count> is_traced = [] {
        std::array<bool, op_count> traced{};
        std::ranges::transform(operations, traced.begin(), &OpInfo::is_steady);
        for (const Op own : {Op::now, Op::actors, Op::props, Op::here, Op::members, Op::history, Op::events,
                             Op::memories, Op::knows, Op::lineage, Op::inscriptions, Op::statuses, Op::has}) {
            traced.at(static_cast<std::size_t>(own)) = true;
        }
        return traced;
    }();
    if (!is_traced[static_cast<std::size_t>(op)]) {
        footprint().spoil();
    }
}

[[gnu::always_inline]] inline const Value* Evaluation::peek_name(const Node& node) {
    switch (node.op) {
    case Op::constant: return &node.constant;
    case Op::local: return &slot(node.index);
    case Op::socket: return &scope->cast[node.index];
    case Op::chosen: return &scope->chosen[node.index];
    case Op::reactor: return &reactor;
    case Op::candidate: return &scope->candidate;
    default: return nullptr;
    }
}

[[gnu::always_inline]] inline const Value* Evaluation::peek_member(const Node& node) {
    const Value* owner = node.trait ? peek_name(node.operands[0]) : nullptr;
    if (owner == nullptr || halted) {
        return nullptr;
    }
    const Trait& trait = world.traits[node.trait];
    const ThingId thing = owner->thing();
    if (!trait.things.contains(thing)) {
        return nullptr;
    }
    if (trait.fixed) {
        return &world.fixed_values[trait.cell(thing)];
    }
    const Fact& fact = state.facts.cell(trait, thing);
    note_read(FactId::of(node.trait, thing), fact.changed_by);
    return &fact.value;
}

[[gnu::always_inline]] inline const Value* Evaluation::peek(const Node& node) {
    return node.op == Op::member ? peek_member(node) : peek_name(node);
}

[[gnu::always_inline]] inline const Value& Evaluation::in_place(const Node& node, Value& held) {
    const Value* found = peek(node);
    return found != nullptr ? *found : held = value(node);
}

} // namespace dramaturg
