#pragma once

#include "core/eval/evaluator.h"
#include "core/world/bounded.h"

// The operations that scripts are mostly made of. They work on plain flags and doubles, since making a value of each
// part would take longer than the work. What they give once the script has halted means nothing.
namespace dramaturg {

template <bool Decisive> bool Evaluator::eval_junction(const Node& node) {
    budget_.count_step();
    for (const Node& operand : node.operands) {
        if (eval_flag(operand) == Decisive) {
            return Decisive;
        }
    }
    return !Decisive;
}

inline bool Evaluator::eval_negation(const Node& node) {
    budget_.count_step();
    return !eval_flag(node.operands[0]);
}

template <bool Equal> bool Evaluator::eval_equality(const Node& node) {
    budget_.count_step();
    const Value* left = peek(node.operands[0]);
    const Value* right = left != nullptr && left->kind() <= Kind::number ? peek(node.operands[1]) : nullptr;
    return right != nullptr ? left->is_identical(*right) == Equal : compare_values(node);
}

template <Op Comparison> bool Evaluator::eval_order(const Node& node) {
    budget_.count_step();
    if (!node.operands[0].type.is(Sort::number) && !node.operands[1].type.is(Sort::number)) {
        return compare_values(node);
    }
    const double left = eval_number(node.operands[0]);
    const double right = eval_number(node.operands[1]);
    switch (Comparison) {
    case Op::less: return left < right;
    case Op::at_most: return left <= right;
    case Op::greater: return left > right;
    default: return left >= right;
    }
}

template <Op Sign> double Evaluator::eval_pair(const Node& node) {
    budget_.count_step();
    const double left = eval_number(node.operands[0]);
    const double right = eval_number(node.operands[1]);
    switch (Sign) {
    case Op::add: return finite(node, left + right);
    case Op::subtract: return finite(node, left - right);
    case Op::multiply: return finite(node, left * right);
    case Op::divide: return right == 0 ? fail_number(node, "is a division by zero") : finite(node, left / right);
    case Op::bsum: return bounded::sum(left, right);
    case Op::bdiff: return bounded::difference(left, right);
    default: return bounded::product(left, right);
    }
}

template <Op Function> double Evaluator::eval_single(const Node& node) {
    budget_.count_step();
    const double given = eval_number(node.operands[0]);
    switch (Function) {
    case Op::negative: return -given;
    case Op::abs: return std::abs(given);
    case Op::squeeze: return bounded::squeeze(given);
    default: return bounded::stretch(given);
    }
}

inline double Evaluator::eval_blend(const Node& node) {
    budget_.count_step();
    const double from = eval_number(node.operands[0]);
    const double to = eval_number(node.operands[1]);
    const double weight = eval_number(node.operands[2]);
    return std::abs(weight) < 1 ? finite(node, bounded::blend(from, to, weight)) : fail_weight(node, weight);
}

inline const Node& Evaluator::choose(const Node& node) {
    budget_.count_step();
    return node.operands[eval_flag(node.operands[0]) ? 1 : 2];
}

} // namespace dramaturg
