#include "core/eval/expressions.h"

#include <fmt/core.h>

#include <utility>

namespace dramaturg {
namespace {

/// How much of the machine's stack one circle of recursive rules uses before it goes on from the heap.
constexpr int circle_height = 400;

} // namespace

/// The least fixed point of a circle of recursive flag rules, for one outermost question.
///
/// Every question starts out false. Working one out may ask others: one that is in the table gives its answer so far,
/// and notes the asker; a new one is worked out first. When a question turns true its askers are worked out again.
/// The rules are monotone, so this ends, and what is still false then is false. When the machine's stack is deep, the
/// unfinished questions are abandoned there and taken up again from `open_`, innermost first, so any depth works.
class Tabling {
public:
    Tabling(Evaluation& eval, RuleId circle)
        : eval_(eval), circle_(circle), outer_(std::exchange(eval.tabling, this)), floor_(eval.height) {}
    Tabling(const Tabling&) = delete;
    Tabling& operator=(const Tabling&) = delete;
    ~Tabling() { eval_.tabling = outer_; }

    [[nodiscard]] RuleId circle() const { return circle_; }

    bool solve(RuleId rule, std::span<const Value> arguments) {
        const Entry& root = *enter(rule, arguments).first;
        while (!root.second.holds && !eval_.fault && !(open_.empty() && stale_.empty())) {
            if (open_.empty()) {
                open_.push_back(stale_.back());
                stale_.pop_back();
            }
            work_out_innermost();
            eval_.halted = eval_.fault.has_value();
        }
        return root.second.holds;
    }

    bool ask(RuleId rule, std::span<const Value> arguments) {
        Entry* const asker = open_.back();
        const auto [entry, is_new] = enter(rule, arguments);
        if (is_new && eval_.height - floor_ > circle_height) {
            eval_.halted = true;
        } else if (is_new) {
            work_out_innermost();
        }
        if (!entry->second.holds) {
            entry->second.askers.push_back(asker);
        }
        return entry->second.holds;
    }

private:
    using Question = std::pair<RuleId, std::vector<std::pair<Value::Kind, std::uint32_t>>>;
    struct Answer;
    using Entry = std::pair<const Question, Answer>;
    struct Answer {
        bool holds = false;
        std::vector<Entry*> askers;
    };

    std::pair<Entry*, bool> enter(RuleId rule, std::span<const Value> arguments) {
        Question question{rule, {}};
        for (const Value& argument : arguments) {
            question.second.emplace_back(argument.kind(), argument.index());
        }
        const auto [entry, is_new] = table_.try_emplace(std::move(question));
        if (is_new) {
            open_.push_back(&*entry);
        }
        return {&*entry, is_new};
    }

    void work_out_innermost() {
        auto& [question, answer] = *open_.back();
        const std::size_t frame = eval_.slots.size();
        for (const auto& [kind, index] : question.second) {
            eval_.slots.emplace_back(kind, index);
        }
        const bool holds = eval_rule_body(eval_, eval_.world.rules[question.first], frame).flag();
        if (eval_.halted) {
            return;
        }
        open_.pop_back();
        if (holds && !answer.holds) {
            answer.holds = true;
            std::ranges::copy_if(answer.askers, std::back_inserter(stale_),
                                 [](const Entry* asker) { return !asker->second.holds; });
        }
    }

    Evaluation& eval_;
    RuleId circle_;
    Tabling* outer_;
    int floor_;
    std::map<Question, Answer> table_;
    std::vector<Entry*> open_;
    std::vector<Entry*> stale_;
};

namespace {

[[gnu::noinline]] Value eval_circle(Evaluation& eval, RuleId id, std::size_t frame) {
    const Rule& rule = eval.world.rules[id];
    const std::vector<Value> arguments(eval.slots.begin() + static_cast<std::ptrdiff_t>(frame), eval.slots.end());
    eval.slots.resize(frame);
    if (eval.halted) {
        return {};
    }
    if (eval.tabling != nullptr && eval.tabling->circle() == rule.circle) {
        return Value::of_flag(eval.tabling->ask(id, arguments));
    }
    return Value::of_flag(Tabling(eval, rule.circle).solve(id, arguments));
}

} // namespace

[[gnu::cold, gnu::noinline]] void halt_nesting(Evaluation& eval, std::string_view kind, const std::string& id,
                                               std::string_view deed) {
    eval.budget.halt("nesting", fmt::format("{}, “{}” among them, {} one another more than {} operations deep", kind,
                                            id, deed, Evaluation::max_height));
}

Value eval_rule_body(Evaluation& eval, const Rule& rule, std::size_t frame) {
    const Script& script = eval.world.scripts[rule.value];
    eval.height += script.height + 1;
    if (eval.height > Evaluation::max_height) {
        halt_nesting(eval, "rules", rule.id, "call");
    }
    eval.open_frame(frame, script);
    const std::size_t outer_frame = std::exchange(eval.frame, frame);
    const ScriptId outer_script = std::exchange(eval.script, rule.value);
    Value result = rule.circle ? Value::of_flag(eval.flag(script.root)) : eval.value(script.root);
    eval.script = outer_script;
    eval.frame = outer_frame;
    eval.close_frame(frame);
    eval.height -= script.height + 1;
    return result;
}

std::size_t push_arguments(Evaluation& eval, const Node& call, std::span<const Socket> parameters) {
    const std::size_t frame = eval.slots.size();
    for (std::size_t place = 0; place < call.operands.size(); ++place) {
        Value argument = eval.value(call.operands[place]);
        if (const Type type = parameters[place].type; !eval.world.fits(argument, type) && !argument.is_none()) {
            eval.fail_kind(call.operands[place], argument, type);
        }
        eval.slots.push_back(std::move(argument));
    }
    return frame;
}

Value eval_rule(Evaluation& eval, const Node& node) {
    if (eval.halted) {
        return {};
    }
    eval.budget.spend(1);
    const RuleId id{node.index};
    const Rule& rule = eval.world.rules[id];
    const std::size_t frame = push_arguments(eval, node, rule.parameters);
    if (rule.is_supplied && eval.supplying != nullptr && !eval.halted) [[unlikely]] {
        eval.footprint().spoil();
        if (std::optional<Value> given = eval.supplying->answer(id, std::span(eval.slots).subspan(frame))) {
            eval.close_frame(frame);
            return std::move(*given);
        }
    }
    return rule.circle ? eval_circle(eval, id, frame) : eval_rule_body(eval, rule, frame);
}

} // namespace dramaturg
