#include "core/eval/small_operations.h"

// Scripts are mostly made of small operations, for which one general switch would take longer than the work. So
// each has its own way, for each kind of result that may be wanted of it.
namespace dramaturg {
namespace {

template <class Result> constexpr void set_way(Ways<Result>& ways, Op op, Result (*way)(Evaluation&, const Node&)) {
    ways[static_cast<std::size_t>(op)] = way;
}
template <class Result>
constexpr void set_way(Ways<Result>& ways, OpKind kind, Result (*way)(Evaluation&, const Node&)) {
    for (const OpInfo& row : operations) {
        if (row.kind == kind) {
            set_way(ways, row.op, way);
        }
    }
}

template <class Result>
constexpr Value::Kind kind_of = std::is_same_v<Result, bool> ? Value::Kind::flag : Value::Kind::number;

template <class Result> Result as_plain(const Value& value) {
    if constexpr (kind_of<Result> == Value::Kind::flag) {
        return value.flag();
    } else {
        return value.number();
    }
}

template <class Result>
[[gnu::cold, gnu::noinline]] Result refuse_kind(Evaluation& eval, const Node& node, const Value& found) {
    return as_plain<Result>(
        eval.fail_kind(node, found, {kind_of<Result> == Value::Kind::flag ? Sort::flag : Sort::number}));
}

template <class Result> Result take_plain(Evaluation& eval, const Node& node, const Value& found) {
    return found.is(kind_of<Result>) ? as_plain<Result>(found) : refuse_kind<Result>(eval, node, found);
}

template <class Result> [[gnu::noinline]] Result from_value(Evaluation& eval, const Node& node) {
    return take_plain<Result>(eval, node, Dispatch::to_value[static_cast<std::size_t>(node.op)](eval, node));
}

template <class Result> Result from_member(Evaluation& eval, const Node& node) {
    const Value* found = eval.peek_member(node);
    return found != nullptr ? take_plain<Result>(eval, node, *found) : from_value<Result>(eval, node);
}

template <class Result> constexpr Ways<Result> plain_ways() noexcept {
    Ways<Result> ways{};
    ways.fill(from_value<Result>);
    set_way<Result>(ways, Op::local, [](Evaluation& eval, const Node& node) {
        return take_plain<Result>(eval, node, eval.slot(node.index));
    });
    set_way<Result>(ways, Op::socket, [](Evaluation& eval, const Node& node) {
        return take_plain<Result>(eval, node, eval.scope->cast[node.index]);
    });
    set_way<Result>(ways, Op::member, from_member<Result>);
    for (const Op op : {Op::relation, Op::belief, Op::confidence}) {
        set_way<Result>(ways, op, [](Evaluation& eval, const Node& node) {
            return take_plain<Result>(eval, node, eval_relation(eval, node));
        });
    }
    return ways;
}

bool is_tagged(Evaluation& eval, const Node& node) {
    const Value* event = node.index != 0 && !eval.tags_of ? eval.peek_name(node.operands[0]) : nullptr;
    if (event == nullptr || !event->is(Value::Kind::event)) {
        return from_value<bool>(eval, node);
    }
    eval.budget.count_step();
    return (eval.world.verbs[eval.state.history[event->page()].verb].asked_tags & cast_bit(node.index)) != 0;
}

constexpr Ways<bool> flag_ways() noexcept {
    Ways<bool> ways = plain_ways<bool>();
    set_way<bool>(ways, Op::hearsay, [](Evaluation& eval, const Node&) { return eval.scope->telling != 0; });
    set_way(ways, Op::either, eval_junction<true>);
    set_way(ways, Op::both, eval_junction<false>);
    set_way(ways, Op::negation, eval_negation);
    set_way(ways, Op::equal, eval_equality<true>);
    set_way(ways, Op::unequal, eval_equality<false>);
    set_way(ways, Op::less, eval_order<Op::less>);
    set_way(ways, Op::at_most, eval_order<Op::at_most>);
    set_way(ways, Op::greater, eval_order<Op::greater>);
    set_way(ways, Op::at_least, eval_order<Op::at_least>);
    set_way(ways, Op::tagged, is_tagged);
    set_way<bool>(ways, Op::knows, [](Evaluation& eval, const Node& node) {
        eval.budget.count_step();
        return eval_story_question(eval, node).flag();
    });
    return ways;
}

constexpr Ways<double> number_ways() noexcept {
    Ways<double> ways = plain_ways<double>();
    set_way<double>(ways, Op::now, [](Evaluation& eval, const Node&) -> double {
        eval.footprint().end_by(eval.now + 1);
        return eval.now;
    });
    set_way<double>(ways, Op::choice, [](Evaluation& eval, const Node& node) {
        return node.type.is(Sort::number) ? eval.number(choose(eval, node)) : from_value<double>(eval, node);
    });
    set_way<double>(ways, Op::add, [](Evaluation& eval, const Node& node) {
        return node.operands[0].type.is(Sort::number) ? eval_pair<Op::add>(eval, node) : from_value<double>(eval, node);
    });
    set_way(ways, Op::subtract, eval_pair<Op::subtract>);
    set_way(ways, Op::multiply, eval_pair<Op::multiply>);
    set_way(ways, Op::divide, eval_pair<Op::divide>);
    set_way(ways, Op::modulo, eval_function);
    set_way(ways, Op::negative, eval_single<Op::negative>);
    set_way(ways, OpKind::numeric, eval_function);
    set_way(ways, Op::abs, eval_single<Op::abs>);
    set_way(ways, Op::bsum, eval_pair<Op::bsum>);
    set_way(ways, Op::bdiff, eval_pair<Op::bdiff>);
    set_way(ways, Op::bproduct, eval_pair<Op::bproduct>);
    set_way(ways, Op::squeeze, eval_single<Op::squeeze>);
    set_way(ways, Op::stretch, eval_single<Op::stretch>);
    set_way(ways, Op::blend, eval_blend);
    return ways;
}

constexpr Ways<Value> value_ways() noexcept {
    Ways<Value> ways{};
    ways.fill(eval_operation);
    set_way(ways, OpKind::name, eval_name);
    set_way<Value>(ways, Op::constant, [](Evaluation&, const Node& node) { return node.constant; });
    set_way<Value>(ways, Op::local, [](Evaluation& eval, const Node& node) { return eval.slot(node.index); });
    set_way<Value>(ways, Op::socket, [](Evaluation& eval, const Node& node) { return eval.scope->cast[node.index]; });
    set_way<Value>(ways, Op::chosen, [](Evaluation& eval, const Node& node) { return eval.scope->chosen[node.index]; });
    set_way<Value>(ways, Op::candidate, [](Evaluation& eval, const Node&) { return eval.scope->candidate; });
    set_way<Value>(ways, Op::reactor, [](Evaluation& eval, const Node&) { return eval.reactor; });
    set_way(ways, Op::member, eval_member);
    for (const Op op : {Op::relation, Op::belief, Op::confidence}) {
        set_way<Value>(ways, op, [](Evaluation& eval, const Node& node) { return eval_relation(eval, node); });
    }
    set_way(ways, Op::rule, eval_rule);
    set_way<Value>(ways, Op::choice, [](Evaluation& eval, const Node& node) { return eval.value(choose(eval, node)); });
    for (const OpKind kind : {OpKind::logic, OpKind::comparison}) {
        set_way<Value>(ways, kind, [](Evaluation& eval, const Node& node) {
            return Value::of_flag(Dispatch::to_flag[static_cast<std::size_t>(node.op)](eval, node));
        });
    }
    set_way(ways, OpKind::arithmetic, eval_calculation);
    set_way(ways, OpKind::numeric, eval_calculation);
    set_way(ways, Op::add, eval_addition);
    return ways;
}

} // namespace

[[gnu::noinline]] Value value_by_bytecode(Evaluation& eval, const Node& node) {
    const Packed* result = eval.run_bytecode(node);
    return result != nullptr ? result->value() : Dispatch::to_value[static_cast<std::size_t>(node.op)](eval, node);
}

[[gnu::noinline]] bool flag_by_bytecode(Evaluation& eval, const Node& node) {
    const Packed* result = eval.run_bytecode(node);
    return result != nullptr && result->is(Value::Kind::flag)
               ? result->index() != 0
               : Dispatch::to_flag[static_cast<std::size_t>(node.op)](eval, node);
}

[[gnu::noinline]] double number_by_bytecode(Evaluation& eval, const Node& node) {
    const Packed* result = eval.run_bytecode(node);
    return result != nullptr && result->is_number()
               ? result->number
               : Dispatch::to_number[static_cast<std::size_t>(node.op)](eval, node);
}

constinit const Ways<Value> Dispatch::to_value = value_ways();
constinit const Ways<bool> Dispatch::to_flag = flag_ways();
constinit const Ways<double> Dispatch::to_number = number_ways();

} // namespace dramaturg
