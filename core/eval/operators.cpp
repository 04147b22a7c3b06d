#include "core/eval/evaluator.h"

#include <unordered_set>

namespace dramaturg {

namespace {

/// Which comparisons hold when the left side is less, the same, and greater.
constexpr unsigned when_less = 0b001110U;
constexpr unsigned when_same = 0b101001U;
constexpr unsigned when_greater = 0b110010U;

template <class Ordered> bool satisfies(Op comparison, const Ordered& left, const Ordered& right) {
    const unsigned when_not_less = left == right ? when_same : when_greater;
    const unsigned holding = left < right ? when_less : when_not_less;
    return ((holding >> (static_cast<unsigned>(comparison) - static_cast<unsigned>(Op::equal))) & 1U) != 0;
}

} // namespace

Value Evaluator::eval_addition(const Node& node) {
    if (node.operands[0].type.is(Sort::number)) {
        return eval_calculation(node);
    }
    budget_.count_step();
    const Value left = eval(node.operands[0]);
    return add(node, left, eval(node.operands[1]));
}

[[gnu::noinline]] bool Evaluator::compare_values(const Node& node) {
    Value held;
    const Value left = eval_in_place(node.operands[0], held);
    const Value& right = eval_in_place(node.operands[1], held);
    if (left.is(Kind::number) && right.is(Kind::number)) {
        return satisfies(node.op, left.number(), right.number());
    }
    budget_.spend(left.heap_bytes() / sizeof(Value));
    if (node.op == Op::equal || node.op == Op::unequal) {
        return (left == right) == (node.op == Op::equal);
    }
    if (left.is(Kind::text) && right.is(Kind::text)) {
        return satisfies(node.op, left.text(), right.text());
    }
    const bool left_is_fine = left.is(Kind::number);
    return fail_kind(node.operands[left_is_fine ? 1 : 0], left_is_fine ? right : left, {Sort::number}).flag();
}

Value Evaluator::add(const Node& node, const Value& left, const Value& right) {
    if (left.is(Kind::text) && right.is(Kind::text)) {
        budget_.spend(left.text().size() + right.text().size());
        return Value::of_text(left.text() + right.text());
    }
    if (left.is(Kind::number) && right.is(Kind::number)) {
        return Value::of_number(finite(node, left.number() + right.number()));
    }
    if (left.is(Kind::number) || left.is(Kind::text)) {
        return fail_kind(node.operands[1], right, {left.is(Kind::text) ? Sort::text : Sort::number});
    }
    return fail_kind(node.operands[0], left, {right.is(Kind::text) ? Sort::text : Sort::number});
}

Value Evaluator::eval_story_question(const Node& node) {
    Value held;
    const Value first = eval_in_place(node.operands[0], held);
    if (node.op == Op::knows ? !world_.is_actor(first.thing()) : !first.is(Kind::event)) {
        return fail_kind(node.operands[0], first, {node.op == Op::knows ? Sort::actor : Sort::event});
    }
    const Value& second = eval_in_place(node.operands[1], held);
    if (!second.is(node.op == Op::tagged ? Kind::text : Kind::event)) {
        return fail_kind(node.operands[1], second, {node.op == Op::tagged ? Sort::text : Sort::event});
    }
    if (halted_) {
        return {};
    }
    const Historybook& history = state_.history;
    switch (node.op) {
    case Op::knows: return Value::of_flag(knows(first.thing(), second.page()));
    case Op::tagged:
        return Value::of_flag(
            std::ranges::count(tags_of ? tags_of(first.page()) : world_.verbs[history[first.page()].verb].tags,
                               second.text()) > 0);
    case Op::caused: return Value::of_flag(is_ancestor(first.page(), second.page()));
    default:
        return Value::of_flag(std::ranges::any_of(history.causes(second.page()),
                                                  [&](Cause cause) { return cause.page == first.page(); }));
    }
}

bool Evaluator::is_ancestor(Page earlier, Page later) {
    std::vector<Page> unvisited{later};
    std::unordered_set<Page> seen;
    while (!unvisited.empty()) {
        const Page page = unvisited.back();
        unvisited.pop_back();
        for (const Cause& cause : state_.history.causes(page)) {
            budget_.spend(1);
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

} // namespace dramaturg
