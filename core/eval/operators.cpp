#include "core/eval/expressions.h"

#include <unordered_set>

namespace dramaturg {
namespace {

template <class Ordered> bool satisfies(Op comparison, const Ordered& left, const Ordered& right) {
    switch (comparison) {
    case Op::equal: return left == right;
    case Op::unequal: return left != right;
    case Op::less: return left < right;
    case Op::at_most: return left <= right;
    case Op::greater: return left > right;
    default: return left >= right;
    }
}

bool is_ancestor(Evaluation& eval, Page earlier, Page later) {
    std::vector<Page> unvisited{later};
    std::unordered_set<Page> seen;
    while (!unvisited.empty()) {
        const Page page = unvisited.back();
        unvisited.pop_back();
        for (const Cause& cause : eval.state.history.causes(page)) {
            eval.budget.spend(1);
            if (cause.page == earlier) {
                return true;
            }
            if (cause.page > earlier && seen.insert(cause.page).second) {
                unvisited.push_back(cause.page);
            }
        }
    }
    return false;
}

} // namespace

Value eval_addition(Evaluation& eval, const Node& node) {
    if (node.operands[0].type.is(Sort::number)) {
        return eval_calculation(eval, node);
    }
    eval.budget.count_step();
    const Value left = eval.value(node.operands[0]);
    return add(eval, node, left, eval.value(node.operands[1]));
}

[[gnu::noinline]] bool compare_values(Evaluation& eval, const Node& node) {
    Value held;
    const Value left = eval.in_place(node.operands[0], held);
    const Value& right = eval.in_place(node.operands[1], held);
    if (left.is(Value::Kind::number) && right.is(Value::Kind::number)) {
        return satisfies(node.op, left.number(), right.number());
    }
    eval.budget.spend(left.heap_bytes() / sizeof(Value));
    if (node.op == Op::equal || node.op == Op::unequal) {
        return (left == right) == (node.op == Op::equal);
    }
    if (left.is(Value::Kind::text) && right.is(Value::Kind::text)) {
        return satisfies(node.op, left.text(), right.text());
    }
    const bool left_is_fine = left.is(Value::Kind::number);
    return eval.fail_kind(node.operands[left_is_fine ? 1 : 0], left_is_fine ? right : left, {Sort::number}).flag();
}

Value add(Evaluation& eval, const Node& node, const Value& left, const Value& right) {
    if (left.is(Value::Kind::text) && right.is(Value::Kind::text)) {
        eval.budget.spend(left.text().size() + right.text().size());
        return eval.world.language.is_translation()
                   ? Value::of_text(left.text() + right.text(), left.shown_text() + right.shown_text())
                   : Value::of_text(left.text() + right.text());
    }
    if (left.is(Value::Kind::number) && right.is(Value::Kind::number)) {
        return Value::of_number(eval.finite(node, left.number() + right.number()));
    }
    if (left.is(Value::Kind::number) || left.is(Value::Kind::text)) {
        return eval.fail_kind(node.operands[1], right, {left.is(Value::Kind::text) ? Sort::text : Sort::number});
    }
    return eval.fail_kind(node.operands[0], left, {right.is(Value::Kind::text) ? Sort::text : Sort::number});
}

Value eval_story_question(Evaluation& eval, const Node& node) {
    Value held;
    const Value first = eval.in_place(node.operands[0], held);
    if (node.op == Op::knows ? !eval.world.is_actor(first.thing()) : !first.is(Value::Kind::event)) {
        return eval.fail_kind(node.operands[0], first, {node.op == Op::knows ? Sort::actor : Sort::event});
    }
    const Value& second = eval.in_place(node.operands[1], held);
    if (!second.is(node.op == Op::tagged ? Value::Kind::text : Value::Kind::event)) {
        return eval.fail_kind(node.operands[1], second, {node.op == Op::tagged ? Sort::text : Sort::event});
    }
    if (eval.halted) {
        return {};
    }
    const Historybook& history = eval.state.history;
    switch (node.op) {
    case Op::knows: return Value::of_flag(knows(eval, first.thing(), second.page()));
    case Op::tagged:
        return Value::of_flag(std::ranges::count(eval.tags_of ? eval.tags_of(first.page())
                                                              : eval.world.verbs[history[first.page()].verb].tags,
                                                 second.text()) > 0);
    case Op::caused: return Value::of_flag(is_ancestor(eval, first.page(), second.page()));
    default:
        return Value::of_flag(std::ranges::any_of(history.causes(second.page()),
                                                  [&](Cause cause) { return cause.page == first.page(); }));
    }
}

} // namespace dramaturg
