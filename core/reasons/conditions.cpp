#include "core/reasons/conditions.h"

#include "core/engine/probe.h"
#include "core/prose/words.h"
#include "core/reasons/status_words.h"

#include <fmt/format.h>

namespace dramaturg {
namespace {

/// The question for the item that makes an `any` hold.
Node first_of(Node any) {
    any.op = Op::first;
    any.bytecode = 0;
    return any;
}

bool is_random(const Node& node) {
    return node.op == Op::random || node.op == Op::chance || node.op == Op::pick ||
           std::ranges::any_of(node.operands, is_random);
}

bool holds_so_far(Evaluator& eval, ScriptId script, const Node& node, const Scope& scope, int& met) {
    if (node.op == Op::both) {
        return std::ranges::all_of(node.operands,
                                   [&](const Node& clause) { return holds_so_far(eval, script, clause, scope, met); });
    }
    const bool holds = !is_random(node) && eval.value(script, node, scope).value_or(Value()).flag();
    met += holds ? 1 : 0;
    return holds;
}

/// States what is so about a condition, following it down to the parts that decided it.
class Account {
public:
    Account(const World& world, Evaluator& eval, ScriptId script, Scope scope, int depth = 0)
        : world_(world), eval_(eval), script_(script), scope_(std::move(scope)), depth_(depth) {}

    std::string of(const Node& node) {
        if (node.op == Op::negation) {
            return of(node.operands[0]);
        }
        if (node.op == Op::both || node.op == Op::either) {
            return of_junction(node);
        }
        if (is_random(node)) {
            return fmt::format("luck decided {}", quote(node));
        }
        const std::optional<Value> result = eval_.value(script_, node, scope_);
        if (!result) {
            const std::string_view fault = eval_.fault();
            return fmt::format("the script failed: {}", fault.substr(0, fault.size() - 1));
        }
        const bool holds = result->flag();
        switch (node.op) {
        case Op::choice: return of(node.operands[value(node.operands[0]).flag() ? 1 : 2]);
        case Op::member: return of_flag(node, holds);
        case Op::relation: return fmt::format("{}{}", holds ? "" : "it is not so that ", noun(node));
        case Op::rule: return of_rule(node, holds);
        case Op::any: return of_any(node, holds);
        case Op::matches: return of_matches(node, holds);
        case Op::tagged:
            return fmt::format("{} is {}tagged {}", shown(node.operands[0]), holds ? "" : "not ",
                               shown(node.operands[1]));
        case Op::has: return of_status(node, holds);
        case Op::hearsay: return holds ? "it is only hearsay" : "it is not hearsay";
        case Op::knows:
            return fmt::format("{} {} of {}", shown(node.operands[0]), holds ? "knows" : "does not know",
                               shown(node.operands[1]));
        case Op::contains:
            return fmt::format("{} is {}among {}", shown(node.operands[1]), holds ? "" : "not ",
                               quote(node.operands[0]));
        default: break;
        }
        const bool compares = is_of_kind(node.op, OpKind::comparison);
        return compares ? of_comparison(node, holds) : fmt::format("{} is {}", quote(node), holds);
    }

private:
    Value value(const Node& node) { return eval_.value(script_, node, scope_).value_or(Value()); }
    std::string shown(const Node& node) { return brief(world_, value(node)); }
    [[nodiscard]] std::string quote(const Node& node) const {
        return fmt::format("“{}”", node.span.in(world_.scripts[script_].source.text));
    }

    [[nodiscard]] TraitId trait_of(const Node& member, ThingId owner) const {
        return world_.trait_of({member.index}, owner);
    }

    /// What a value is called, as against what it is.
    std::string noun(const Node& node) {
        if (node.op == Op::relation) {
            return fact_label(
                world_, FactId::of({{node.index}, value(node.operands[0]).thing(), value(node.operands[1]).thing()}));
        }
        if (node.op == Op::member) {
            const ThingId owner = value(node.operands[0]).thing();
            return owner ? fact_label(world_, FactId::of(trait_of(node, owner), owner))
                         : fmt::format("the {} of {}", world_.members[{node.index}].id, shown(node.operands[0]));
        }
        if (node.op == Op::now) {
            return "the minute";
        }
        const bool is_name =
            node.op == Op::socket || node.op == Op::reactor || node.op == Op::day || node.op == Op::phase;
        return is_name ? fmt::format("the {}", node.span.in(world_.scripts[script_].source.text)) : quote(node);
    }

    /// The part that settled it, or all of them if it took all.
    std::string of_junction(const Node& node) {
        std::vector<std::string> parts;
        std::optional<std::string> by_luck;
        for (const Node& part : node.operands) {
            if (is_random(part)) {
                by_luck = of(part);
                continue;
            }
            const std::optional<Value> result = eval_.value(script_, part, scope_);
            if (!result || result->flag() == (node.op == Op::either)) {
                return of(part);
            }
            parts.push_back(of(part));
        }
        return by_luck.value_or(fmt::format("{}", fmt::join(parts, ", and ")));
    }

    std::string of_flag(const Node& node, bool holds) {
        const ThingId owner = value(node.operands[0]).thing();
        if (!owner || owner == world_.itself()) {
            return fmt::format("{} is {}", quote(node), holds);
        }
        const std::string& name = world_.things[owner].name;
        const std::string label = world_.traits[trait_of(node, owner)].label();
        for (const std::string_view verb : {"is ", "can ", "was "}) {
            if (label.starts_with(verb)) {
                return fmt::format("{} {}{}{}", name, verb, holds ? "" : "not ", label.substr(verb.size()));
            }
        }
        // "drunk" and "in play" read well after "is"; "stays" and "has eaten" do not.
        const std::string first_word = label.substr(0, label.find(' '));
        const bool is_verb = first_word.ends_with('s') && !first_word.ends_with("ous") && !first_word.ends_with("ss");
        return is_verb ? fmt::format("{}{} {}", holds ? "" : "it is not so that ", name, label)
                       : fmt::format("{} is {}{}", name, holds ? "" : "not ", label);
    }

    /// `node` is a `has` or a `statuses`.
    std::string of_status(const Node& node, bool holds) {
        const std::string which = node.operands.size() == 1 ? "statuses" : world_.show(value(node.operands[1]));
        return fmt::format("{} has {}{}", shown(node.operands[0]), holds ? "" : "no ", which);
    }

    std::string of_instances(const Node& any, bool holds) {
        Node first = first_of(any);
        first.operands[1].op = holds ? first.operands[1].op : Op::absent;
        const Value instance = value(first);
        if (!instance.is(Value::Kind::instance)) {
            return of_status(any.operands[0], false);
        }
        const StatusInstance applied = StatusInstance::of(instance);
        return fmt::format("{} has {} from {}{}", world_.things[applied.bearer].name, instance_label(world_, applied),
                           world_.show(applied.source), holds ? "" : ", but none that fits " + quote(any.operands[1]));
    }

    bool is_whereabouts(const Node& node) {
        return node.op == Op::member && trait_of(node, value(node.operands[0]).thing()) == field::stage;
    }

    std::string of_whereabouts(const Node& left, const Node& right) {
        const auto at = [&](const Node& stage) {
            return (value(stage).thing() == world_.nowhere() ? "" : "at ") + shown(stage);
        };
        const std::string stated = fmt::format("{} is {}", shown(left.operands[0]), at(left));
        if (is_whereabouts(right)) {
            return value(left) == value(right)
                       ? fmt::format("{}, as {} is", stated, shown(right.operands[0]))
                       : fmt::format("{}, but {} is {}", stated, shown(right.operands[0]), at(right));
        }
        return value(left) == value(right) ? stated : fmt::format("{}, not {}", stated, at(right));
    }

    std::string of_comparison(const Node& node, bool holds) {
        const Node& left = node.operands[0];
        const Node& right = node.operands[1];
        if (left.op == Op::local && value(left).thing() && value(right).thing() && value(left) != value(right)) {
            return fmt::format("{} is not {}", shown(left), shown(right));
        }
        if (is_whereabouts(left) && (node.op == Op::equal || node.op == Op::unequal) && !value(right).is_none()) {
            return of_whereabouts(left, right);
        }
        const std::string stated = fmt::format("{} is {}", noun(left), shown(left));
        const bool is_fact = right.op == Op::member || right.op == Op::relation;
        const std::string other = is_fact ? fmt::format("{} ({})", noun(right), shown(right)) : shown(right);
        if (node.op == Op::equal || node.op == Op::unequal) {
            return holds == (node.op == Op::equal) || value(right).is_none() ? stated
                                                                             : fmt::format("{}, not {}", stated, other);
        }
        static constexpr auto relations = std::to_array<std::string_view>({"below", "at most", "above", "at least"});
        static constexpr auto opposites = std::to_array<std::string_view>({"not below", "above", "not above", "below"});
        constexpr std::array orders{Op::less, Op::at_most, Op::greater, Op::at_least};
        const auto which = static_cast<std::size_t>(std::ranges::find(orders, node.op) - orders.begin());
        return fmt::format("{}, which is {} {}", stated, holds ? relations[which] : opposites[which], other);
    }

    std::string of_rule(const Node& node, bool holds) {
        const Rule& rule = world_.rules[{node.index}];
        std::vector<Value> arguments;
        std::vector<std::string> names;
        for (const Node& argument : node.operands) {
            arguments.push_back(value(argument));
            names.push_back(brief(world_, arguments.back()));
        }
        constexpr int deepest = 3;
        if (rule.circle || rule.is_supplied || depth_ == deepest) {
            return fmt::format("{}({}) {}", rule.label(), fmt::join(names, ", "), holds ? "holds" : "does not hold");
        }
        return Account(world_, eval_, rule.value, {.locals = arguments}, depth_ + 1)
            .of(world_.scripts[rule.value].root);
    }

    std::string of_matches(const Node& node, bool holds) {
        const Pattern& pattern = world_.patterns[{node.index}];
        std::string story = fmt::format("{} story of “{}”", holds ? "a" : "no", pattern.label());
        for (const char* joint = " with"; const Node& fill : node.operands | std::views::drop(1)) {
            story += fmt::format("{} {} as {}", std::exchange(joint, " and"), shown(fill.operands[0]),
                                 pattern.names[fill.index].id);
        }
        return node.operands[0].op == Op::absent ? "there has been " + story
                                                 : fmt::format("{} knows {}", shown(node.operands[0]), story);
    }

    std::string of_any(const Node& node, bool holds) {
        const Node& list = node.operands[0];
        const Node& where = node.operands[1];
        const std::string such = where.op == Op::absent ? "" : " that fits " + quote(where);
        if (list.op == Op::statuses) {
            return of_instances(node, holds);
        }
        if (holds) {
            const Node first = first_of(node);
            return where.op == Op::absent ? fmt::format("{} holds {}", quote(list), shown(first))
                                          : fmt::format("{} fits {}", shown(first), quote(where));
        }
        const auto events = [&] {
            return list.operands.back().type.is(Sort::verb) ? fmt::format("“{}”", shown(list.operands.back()))
                                                            : "event";
        };
        switch (list.op) {
        case Op::here: return "there is nobody here" + such;
        case Op::actors: return "there is nobody" + such;
        case Op::props: return "there is no prop" + such;
        case Op::events: return fmt::format("there has been no {}{}", events(), such);
        case Op::memories: return fmt::format("{} knows of no {}{}", shown(list.operands[0]), events(), such);
        default: return fmt::format("there is nothing in {}{}", quote(list), such);
        }
    }

    const World& world_;
    Evaluator& eval_;
    ScriptId script_;
    Scope scope_;
    int depth_;
};

} // namespace

std::string explain_condition(const StoryView& view, ScriptId script, const Scope& scope, const Node* condition) {
    Probe probe(view);
    try {
        return Account(view.world, probe.evaluator(), script, scope)
            .of(condition != nullptr ? *condition : view.world.scripts[script].root);
    } catch (const Halt&) {
        return "it takes too many steps to explain";
    }
}

int count_clauses_met(const StoryView& view, ScriptId script, const Scope& scope) {
    Probe probe(view);
    int met = 0;
    try {
        holds_so_far(probe.evaluator(), script, view.world.scripts[script].root, scope, met);
        return met;
    } catch (const Halt&) {
        return 0;
    }
}

} // namespace dramaturg
