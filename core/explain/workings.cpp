#include "core/explain/workings.h"

#include "core/engine/probe.h"
#include "core/prose/words.h"
#include "core/syntax/names.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

constexpr std::size_t most_workings = 80;

class Opener {
public:
    Opener(const StoryView& view, const Scope& scope)
        : world_(view.world), facts_(view.state.facts), probe_(view), actor_(scope.actor()) {
        probe_.take_luck_of(view);
    }

    std::vector<Working> workings;

    /// Works the node out, and then again part by part with the same draws.
    Value open(ScriptId script, const Node& node, const Scope& scope, int depth) {
        Luck::Counts& counts = probe_.luck().counts(actor_);
        Luck::Counts drawn = counts;
        const std::optional<Value> value = probe_.evaluator().value(script, node, scope);
        if (says_nothing(node) || workings.size() >= most_workings) {
            return value.value_or(Value());
        }
        const std::size_t place = workings.size();
        workings.push_back({depth, std::string(node.span.in(world_.scripts[script].source.text)),
                            value ? brief(world_, *value) : "failed"});
        std::swap(drawn, counts);
        const std::vector<Value> parts = open_parts(script, node, scope, depth + 1);
        counts = std::move(drawn);
        if (const std::optional<FactId> fact = value ? fact_of(node, parts) : std::nullopt) {
            workings[place] = {depth, capitalised(fact_label(world_, *fact)), workings[place].value, true,
                               facts_.get(*fact).changed_by};
        } else if (node.op == Op::rule && !world_.rules[{node.index}].circle &&
                   !world_.rules[{node.index}].is_supplied) {
            const ScriptId body = world_.rules[{node.index}].value;
            open(body, world_.scripts[body].root, {.locals = parts}, depth + 1);
        }
        return value.value_or(Value());
    }

private:
    /// Constants, and the names of those involved, show in what is made of them.
    static bool says_nothing(const Node& node) {
        const bool is_name = is_of_kind(node.op, OpKind::name);
        return node.op == Op::constant || node.op == Op::absent ||
               (node.op == Op::negative && says_nothing(node.operands[0])) ||
               (is_name && !node.type.is(Sort::number) && !node.type.is(Sort::flag)) ||
               (node.type.list && node.operands.empty());
    }

    /// The terms of a sum stand side by side, each with what it adds. A sum in brackets is one term.
    void open_sum(ScriptId script, const Node& node, const Scope& scope, int depth) {
        const Node& left = node.operands[0];
        const bool goes_on = is_sum(left) && left.span.start == left.operands[0].span.start;
        goes_on ? open_sum(script, left, scope, depth) : open_reason(script, left, scope, depth, false);
        open_reason(script, node.operands[1], scope, depth, node.op == Op::subtract);
    }

    void open_reason(ScriptId script, const Node& node, const Scope& scope, int depth, bool is_taken_off) {
        const std::size_t place = workings.size();
        const bool is_negated = node.op == Op::negative;
        const Value value = open(script, is_negated ? node.operands[0] : node, scope, depth);
        if (place == workings.size()) {
            workings.push_back({depth, "To start with", brief(world_, value)});
        }
        workings[place].adds = is_taken_off != is_negated ? -value.number() : value.number();
    }

    static bool is_sum(const Node& node) {
        return (node.op == Op::add || node.op == Op::subtract) && node.type.is(Sort::number);
    }

    std::vector<Value> open_parts(ScriptId script, const Node& node, const Scope& scope, int depth) {
        std::vector<Value> parts;
        if (is_of_kind(node.op, OpKind::question)) {
            open_items(script, node, scope, depth);
        } else if (depth == 1 && is_sum(node)) {
            open_sum(script, node, scope, depth);
        } else if (node.op == Op::choice) {
            open(script, node.operands[open(script, node.operands[0], scope, depth).flag() ? 1 : 2], scope, depth);
        } else {
            for (const Node& operand : node.operands) {
                parts.push_back(open(script, operand, scope, depth));
                if ((node.op == Op::either || node.op == Op::both) && parts.back().flag() == (node.op == Op::either)) {
                    break;
                }
            }
        }
        return parts;
    }

    void open_items(ScriptId script, const Node& node, Scope scope, int depth) {
        constexpr std::size_t most_items = 8;
        const Value list = open(script, node.operands[0], scope, depth);
        if (!list.is(Value::Kind::list) || (node.operands[1].op == Op::absent && node.operands[2].op == Op::absent)) {
            return;
        }
        std::vector<Value> locals(scope.locals.begin(), scope.locals.end());
        locals.resize(world_.scripts[script].slots);
        scope.locals = locals;
        for (const Value& item : list.list() | std::views::take(most_items)) {
            locals[node.index] = item;
            workings.push_back({depth, "For " + brief(world_, item), ""});
            const bool fits =
                node.operands[1].op == Op::absent || open(script, node.operands[1], scope, depth + 1).flag();
            if (fits && (node.op == Op::any || node.op == Op::first)) {
                return;
            }
            if (fits && node.operands[2].op != Op::absent) {
                open(script, node.operands[2], scope, depth + 1);
            }
        }
        if (list.list().size() > most_items) {
            workings.push_back({depth, fmt::format("And {} more", list.list().size() - most_items), ""});
        }
    }

    [[nodiscard]] std::optional<FactId> fact_of(const Node& node, const std::vector<Value>& parts) const {
        const ThingId owner = parts.empty() ? ThingId() : parts[0].thing();
        if (owner && node.op == Op::member) {
            return FactId::of(world_.trait_of({node.index}, owner), owner);
        }
        if (owner && node.op == Op::trait) {
            return FactId::of(parts[1].trait(), owner);
        }
        return owner && node.op == Op::relation
                   ? std::optional(FactId::of(world_.pairing({node.index}, owner, parts[1].thing())))
                   : std::nullopt;
    }

    const World& world_;
    const Facts& facts_;
    Probe probe_;
    ThingId actor_;
};

} // namespace

std::vector<Working> open_expression(const StoryView& view, ScriptId script, const Scope& scope) {
    Opener opener(view, scope);
    try {
        opener.open(script, view.world.scripts[script].root, scope, 0);
    } catch (const Halt&) {
        opener.workings.push_back({0, "The rest takes too many steps to open", ""});
    }
    return std::move(opener.workings);
}

std::string list_reasons(const World& world, std::span<const Working> workings) {
    std::string reasons;
    for (const Working& working : workings) {
        if (working.adds) {
            reasons += fmt::format("{}{} for {}", reasons.empty() ? "" : "; ", signed_figure(world, *working.adds),
                                   working.label == "To start with" ? "a start" : working.label);
        }
    }
    return reasons;
}

std::string signed_figure(const World& world, double number) {
    return (number > 0 ? "+" : "") + brief(world, Value::of_number(number + 0.0));
}

} // namespace dramaturg
