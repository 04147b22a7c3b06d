#include "core/eval/evaluator.h"
#include "core/eval/power.h"
#include "core/world/bounded.h"

#include <fmt/core.h>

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

Value Evaluator::finite(const Node& node, double number) {
    return std::isfinite(number) ? Value::of_number(number)
                                 : fail(node, fmt::format("“{}” gives a number too large to be finite.", quote(node)));
}

bool Evaluator::eval_junction(const Node& node) {
    if (node.op == Op::negation) {
        return !eval_flag(node.operands[0]);
    }
    const bool decisive = node.op == Op::either;
    for (const Node& operand : node.operands) {
        if (eval_flag(operand) == decisive) {
            return decisive;
        }
    }
    return !decisive;
}

bool Evaluator::eval_comparison(const Node& node) {
    const Value* left = peek(node.operands[0]);
    if (const Value* right = left != nullptr ? peek(node.operands[1]) : nullptr) {
        if (left->is(Kind::number) && right->is(Kind::number)) {
            return satisfies(node.op, left->number(), right->number());
        }
        if (left->is_plain() && node.op <= Op::unequal) {
            return (left->kind() == right->kind() && left->index() == right->index()) == (node.op == Op::equal);
        }
    }
    if (node.op >= Op::less && node.operands[1].constant.is(Kind::number)) {
        return satisfies(node.op, eval_number(node.operands[0]), node.operands[1].constant.number());
    }
    return compare_values(node);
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
        return finite(node, left.number() + right.number());
    }
    if (left.is(Kind::number) || left.is(Kind::text)) {
        return fail_kind(node.operands[1], right, {left.is(Kind::text) ? Sort::text : Sort::number});
    }
    return fail_kind(node.operands[0], left, {right.is(Kind::text) ? Sort::text : Sort::number});
}

Value Evaluator::eval_arithmetic(const Node& node) {
    if (node.op == Op::add) {
        const Value left = eval(node.operands[0]);
        return add(node, left, eval(node.operands[1]));
    }
    const double left = eval_number(node.operands[0]);
    if (node.op == Op::negative) {
        return Value::of_number(-left);
    }
    const double right = eval_number(node.operands[1]);
    if (node.op == Op::subtract || node.op == Op::multiply) {
        return finite(node, node.op == Op::subtract ? left - right : left * right);
    }
    if (right == 0) {
        return fail(node, fmt::format("“{}” is a division by zero.", quote(node)));
    }
    if (node.op == Op::divide) {
        return finite(node, left / right);
    }
    const double remainder = std::fmod(left, right);
    return Value::of_number(remainder != 0 && (remainder < 0) != (right < 0) ? remainder + right : remainder);
}

Value Evaluator::eval_function(const Node& node) {
    if (node.op == Op::min || node.op == Op::max) {
        double result = eval_number(node.operands[0]);
        for (const Node& operand : node.operands | std::views::drop(1)) {
            const double next = eval_number(operand);
            result = node.op == Op::min ? std::min(result, next) : std::max(result, next);
        }
        return Value::of_number(result);
    }
    std::array<double, 3> given{};
    for (std::size_t place = 0; place < node.operands.size(); ++place) {
        given[place] = eval_number(node.operands[place]);
    }
    if (halted_) {
        return {};
    }
    const auto [a, b, c] = given;
    switch (node.op) {
    case Op::abs: return Value::of_number(std::abs(a));
    case Op::floor: return Value::of_number(std::floor(a));
    case Op::round: return Value::of_number(std::round(a));
    case Op::clamp: return Value::of_number(std::max(b, std::min(a, c)));
    case Op::random: return Value::of_number(fraction(draw()));
    case Op::chance: return Value::of_flag(comes_up(a, draw(), state_.roll));
    case Op::bsum: return Value::of_number(bounded::sum(a, b));
    case Op::bdiff: return Value::of_number(bounded::difference(a, b));
    case Op::bproduct: return Value::of_number(bounded::product(a, b));
    case Op::squeeze: return Value::of_number(bounded::squeeze(a));
    case Op::stretch: return Value::of_number(bounded::stretch(a));
    case Op::power: return eval_power(node, a, b);
    default:
        return std::abs(c) < 1 ? finite(node, bounded::blend(a, b, c))
                               : fail(node, fmt::format("The weight of “blend” is {}, and must lie between -1 and 1.",
                                                        show_number(c)));
    }
}

Value Evaluator::eval_power(const Node& node, double base, double exponent) {
    if (base < 0 && exponent != std::floor(exponent)) {
        return fail(node, fmt::format("“{}” raises {} to a power that is not whole.", quote(node), show_number(base)));
    }
    return finite(node, portable_power(base, exponent));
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
