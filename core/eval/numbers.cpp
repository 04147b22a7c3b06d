#include "core/eval/evaluator.h"
#include "core/eval/power.h"

#include <fmt/core.h>

namespace dramaturg {

[[gnu::cold, gnu::noinline]] double Evaluator::fail_number(const Node& node, std::string_view cause) {
    return fail(node, fmt::format("“{}” {}.", quote(node), cause)).number();
}

Value Evaluator::eval_calculation(const Node& node) {
    const double number = to_number_[static_cast<std::size_t>(node.op)](*this, node);
    return halted_ ? Value() : Value::of_number(number);
}

[[gnu::cold, gnu::noinline]] double Evaluator::fail_weight(const Node& node, double weight) {
    return fail(node, fmt::format("The weight of “blend” is {}, and must lie between -1 and 1.", show_number(weight)))
        .number();
}

double Evaluator::eval_function(const Node& node) {
    budget_.count_step();
    if (node.op == Op::random) {
        return halted_ ? 0 : fraction(draw());
    }
    double first = eval_number(node.operands[0]);
    if (node.op == Op::floor || node.op == Op::round) {
        return node.op == Op::floor ? std::floor(first) : std::round(first);
    }
    if (node.op == Op::min || node.op == Op::max) {
        for (const Node& operand : node.operands | std::views::drop(1)) {
            const double next = eval_number(operand);
            first = node.op == Op::min ? std::min(first, next) : std::max(first, next);
        }
        return first;
    }
    const double second = eval_number(node.operands[1]);
    if (node.op == Op::clamp) {
        return std::max(second, std::min(first, eval_number(node.operands[2])));
    }
    if (node.op == Op::power) {
        return first < 0 && second != std::floor(second)
                   ? fail_number(node, fmt::format("raises {} to a power that is not whole", show_number(first)))
                   : finite(node, portable_power(first, second));
    }
    if (second == 0) {
        return fail_number(node, "is a division by zero");
    }
    const double remainder = std::fmod(first, second);
    return remainder != 0 && (remainder < 0) != (second < 0) ? remainder + second : remainder;
}

} // namespace dramaturg
