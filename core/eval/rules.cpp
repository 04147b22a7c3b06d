#include "core/eval/evaluator.h"

#include <fmt/core.h>

#include <utility>

namespace dramaturg {
namespace {

/// How much of the machine's stack one circle of recursive rules uses before it goes on from the heap.
constexpr int circle_height = 400;

} // namespace

[[gnu::cold, gnu::noinline]] void Evaluator::halt_nesting(std::string_view kind, const std::string& id,
                                                          std::string_view deed) const {
    budget_.halt("nesting", fmt::format("{}, “{}” among them, {} one another more than {} operations deep", kind, id,
                                        deed, max_height));
}

/// Works out a rule whose arguments are the slots from `frame` on, and takes them off.
Value Evaluator::eval_rule_body(const Rule& rule, std::size_t frame) {
    const Script& script = world_.scripts[rule.value];
    height_ += script.height + 1;
    if (height_ > max_height) {
        halt_nesting("rules", rule.id, "call");
    }
    open_frame(frame, script);
    const std::size_t outer_frame = std::exchange(frame_, frame);
    const ScriptId outer_script = std::exchange(script_, rule.value);
    Value result = rule.circle ? Value::of_flag(eval_flag(script.root)) : eval(script.root);
    script_ = outer_script;
    frame_ = outer_frame;
    close_frame(frame);
    height_ -= script.height + 1;
    return result;
}

/// The least fixed point of a circle of recursive flag rules, for one outermost question.
///
/// Every question starts out false. Working one out may ask others: one that is in the table gives its answer so far,
/// and notes the asker; a new one is worked out first. When a question turns true its askers are worked out again.
/// The rules are monotone, so this ends, and what is still false then is false. When the machine's stack is deep, the
/// unfinished questions are abandoned there and taken up again from `open_`, innermost first, so any depth works.
class Evaluator::Tabling {
public:
    Tabling(Evaluator& evaluator, RuleId circle)
        : evaluator_(evaluator), circle_(circle), outer_(std::exchange(evaluator.tabling_, this)),
          floor_(evaluator.height_) {}
    Tabling(const Tabling&) = delete;
    Tabling& operator=(const Tabling&) = delete;
    ~Tabling() { evaluator_.tabling_ = outer_; }

    [[nodiscard]] RuleId circle() const { return circle_; }

    bool solve(RuleId rule, std::span<const Value> arguments) {
        const Entry& root = *enter(rule, arguments).first;
        while (!root.second.holds && !evaluator_.fault_ && !(open_.empty() && stale_.empty())) {
            if (open_.empty()) {
                open_.push_back(stale_.back());
                stale_.pop_back();
            }
            work_out_innermost();
            evaluator_.halted_ = evaluator_.fault_.has_value();
        }
        return root.second.holds;
    }

    bool ask(RuleId rule, std::span<const Value> arguments) {
        Entry* const asker = open_.back();
        const auto [entry, is_new] = enter(rule, arguments);
        if (is_new && evaluator_.height_ - floor_ > circle_height) {
            evaluator_.halted_ = true;
        } else if (is_new) {
            work_out_innermost();
        }
        if (!entry->second.holds) {
            entry->second.askers.push_back(asker);
        }
        return entry->second.holds;
    }

private:
    using Question = std::pair<RuleId, std::vector<std::pair<Kind, std::uint32_t>>>;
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
        const std::size_t frame = evaluator_.slots_.size();
        for (const auto& [kind, index] : question.second) {
            evaluator_.slots_.emplace_back(kind, index);
        }
        const bool holds = evaluator_.eval_rule_body(evaluator_.world_.rules[question.first], frame).flag();
        if (evaluator_.halted_) {
            return;
        }
        open_.pop_back();
        if (holds && !answer.holds) {
            answer.holds = true;
            std::ranges::copy_if(answer.askers, std::back_inserter(stale_),
                                 [](const Entry* asker) { return !asker->second.holds; });
        }
    }

    Evaluator& evaluator_;
    RuleId circle_;
    Tabling* outer_;
    int floor_;
    std::map<Question, Answer> table_;
    std::vector<Entry*> open_;
    std::vector<Entry*> stale_;
};

Value Evaluator::eval_rule(const Node& node) {
    if (halted_) {
        return {};
    }
    budget_.spend(1);
    const RuleId id{node.index};
    const Rule& rule = world_.rules[id];
    const std::size_t frame = slots_.size();
    for (std::size_t place = 0; place < node.operands.size(); ++place) {
        Value argument = eval(node.operands[place]);
        if (const Type type = rule.parameters[place].type; !world_.fits(argument, type) && !argument.is_none()) {
            fail_kind(node.operands[place], argument, type);
        }
        slots_.push_back(std::move(argument));
    }
    return rule.circle ? eval_circle(id, frame) : eval_rule_body(rule, frame);
}

[[gnu::noinline]] Value Evaluator::eval_circle(RuleId id, std::size_t frame) {
    const Rule& rule = world_.rules[id];
    const std::vector<Value> arguments(slots_.begin() + static_cast<std::ptrdiff_t>(frame), slots_.end());
    slots_.resize(frame);
    if (halted_) {
        return {};
    }
    if (tabling_ != nullptr && tabling_->circle() == rule.circle) {
        return Value::of_flag(tabling_->ask(id, arguments));
    }
    return Value::of_flag(Tabling(*this, rule.circle).solve(id, arguments));
}

} // namespace dramaturg
