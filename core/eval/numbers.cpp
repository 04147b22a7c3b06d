#include "core/eval/expressions.h"
#include "core/eval/power.h"

#include <fmt/core.h>

namespace dramaturg {

Value eval_calculation(Evaluation& eval, const Node& node) {
    const double number = Dispatch::to_number[static_cast<std::size_t>(node.op)](eval, node);
    return eval.halted ? Value() : Value::of_number(number);
}

[[gnu::cold, gnu::noinline]] double fail_weight(Evaluation& eval, const Node& node, double weight) {
    return eval
        .fail(node, fmt::format("The weight of “blend” is {}, and must lie between -1 and 1.", show_number(weight)))
        .number();
}

double eval_function(Evaluation& eval, const Node& node) {
    eval.budget.count_step();
    if (node.op == Op::random) {
        return eval.halted ? 0 : fraction(eval.draw());
    }
    double first = eval.number(node.operands[0]);
    if (node.op == Op::floor || node.op == Op::round) {
        return node.op == Op::floor ? std::floor(first) : std::round(first);
    }
    if (node.op == Op::min || node.op == Op::max) {
        for (const Node& operand : node.operands | std::views::drop(1)) {
            const double next = eval.number(operand);
            first = node.op == Op::min ? std::min(first, next) : std::max(first, next);
        }
        return first;
    }
    const double second = eval.number(node.operands[1]);
    if (node.op == Op::clamp) {
        return std::max(second, std::min(first, eval.number(node.operands[2])));
    }
    if (node.op == Op::power) {
        return first < 0 && second != std::floor(second)
                   ? eval.fail_number(node, fmt::format("raises {} to a power that is not whole", show_number(first)))
                   : eval.finite(node, portable_power(first, second));
    }
    if (second == 0) {
        return eval.fail_number(node, "is a division by zero");
    }
    const double remainder = std::fmod(first, second);
    return remainder != 0 && (remainder < 0) != (second < 0) ? remainder + second : remainder;
}

} // namespace dramaturg
