#pragma once

#include "core/eval/expressions.h"
#include "core/world/bounded.h"

// The operations that scripts are mostly made of. They work on plain flags and doubles, since making a value of each
// part would take longer than the work. What they give once the script has halted means nothing.
namespace dramaturg {

template <bool Decisive> bool eval_junction(Evaluation& eval, const Node& node) {
    eval.budget.count_step();
    for (const Node& operand : node.operands) {
        if (eval.flag(operand) == Decisive) {
            return Decisive;
        }
    }
    return !Decisive;
}

inline bool eval_negation(Evaluation& eval, const Node& node) {
    eval.budget.count_step();
    return !eval.flag(node.operands[0]);
}

template <bool Equal> bool eval_equality(Evaluation& eval, const Node& node) {
    eval.budget.count_step();
    const Value* left = eval.peek(node.operands[0]);
    const Value* right = left != nullptr && left->kind() <= Value::Kind::number ? eval.peek(node.operands[1]) : nullptr;
    return right != nullptr ? left->is_identical(*right) == Equal : compare_values(eval, node);
}

template <Op Comparison> bool eval_order(Evaluation& eval, const Node& node) {
    eval.budget.count_step();
    if (!node.operands[0].type.is(Sort::number) && !node.operands[1].type.is(Sort::number)) {
        return compare_values(eval, node);
    }
    const double left = eval.number(node.operands[0]);
    const double right = eval.number(node.operands[1]);
    switch (Comparison) {
    case Op::less: return left < right;
    case Op::at_most: return left <= right;
    case Op::greater: return left > right;
    default: return left >= right;
    }
}

template <Op Sign> double eval_pair(Evaluation& eval, const Node& node) {
    eval.budget.count_step();
    const double left = eval.number(node.operands[0]);
    const double right = eval.number(node.operands[1]);
    switch (Sign) {
    case Op::add: return eval.finite(node, left + right);
    case Op::subtract: return eval.finite(node, left - right);
    case Op::multiply: return eval.finite(node, left * right);
    case Op::divide:
        return right == 0 ? eval.fail_number(node, "is a division by zero") : eval.finite(node, left / right);
    case Op::bsum: return bounded::sum(left, right);
    case Op::bdiff: return bounded::difference(left, right);
    default: return bounded::product(left, right);
    }
}

template <Op Function> double eval_single(Evaluation& eval, const Node& node) {
    eval.budget.count_step();
    const double given = eval.number(node.operands[0]);
    switch (Function) {
    case Op::negative: return -given;
    case Op::abs: return std::abs(given);
    case Op::squeeze: return bounded::squeeze(given);
    default: return bounded::stretch(given);
    }
}

inline double eval_blend(Evaluation& eval, const Node& node) {
    eval.budget.count_step();
    const double from = eval.number(node.operands[0]);
    const double to = eval.number(node.operands[1]);
    const double weight = eval.number(node.operands[2]);
    return std::abs(weight) < 1 ? eval.finite(node, bounded::blend(from, to, weight)) : fail_weight(eval, node, weight);
}

inline const Node& choose(Evaluation& eval, const Node& node) {
    eval.budget.count_step();
    return node.operands[eval.flag(node.operands[0]) ? 1 : 2];
}

} // namespace dramaturg
