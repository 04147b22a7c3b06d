#include "core/world/compile/checker.h"
#include "core/world/compile/passes.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

struct Call {
    std::uint32_t rule = 0;
    Span span;
    /// Whether only `and`, `or` and `any` lie between the call and the rule's value, so that more truth in the call can
    /// only bring more truth in the value.
    bool monotone = false;
};

struct Unchecked {
    std::optional<Source> source;
    Parsed parsed;
    std::vector<Call> calls;
};

void find_calls(const Draft& draft, const Syntax& syntax, bool monotone, std::vector<Call>& calls) {
    const auto* callable = syntax.form == Form::call ? draft.callables.find(syntax.word) : nullptr;
    if (const auto* rule = std::get_if<RuleId>(callable)) {
        calls.push_back({rule->index, syntax.span, monotone});
    }
    for (const Syntax& part : syntax.parts) {
        const bool passes_on = (syntax.form == Form::binary && (syntax.word == "and" || syntax.word == "or")) ||
                               (syntax.form == Form::call && syntax.word == "any" && part.form == Form::each) ||
                               (syntax.form == Form::each && part.form == Form::clause) ||
                               (syntax.form == Form::clause && syntax.word == "where");
        find_calls(draft, part, monotone && passes_on, calls);
    }
}

using Graph = std::vector<std::vector<std::uint32_t>>;

/// Adds to `finished` the unseen rules that can be reached from `start`, each after all that it leads to.
void walk(const Graph& graph, std::uint32_t start, std::vector<bool>& seen, std::vector<std::uint32_t>& finished) {
    std::vector<std::pair<std::uint32_t, std::size_t>> path;
    const auto enter = [&](std::uint32_t rule) {
        if (!seen[rule]) {
            seen[rule] = true;
            path.emplace_back(rule, 0);
        }
    };
    enter(start);
    while (!path.empty()) {
        auto& [rule, next] = path.back();
        if (next < graph[rule].size()) {
            enter(graph[rule][next++]);
        } else {
            finished.push_back(rule);
            path.pop_back();
        }
    }
}

/// The sets of rules that call each other, each after the sets that it calls (Kosaraju's algorithm).
Graph find_circles(const std::vector<Unchecked>& rules) {
    Graph callees(rules.size());
    Graph callers(rules.size());
    for (std::uint32_t rule = 0; rule < rules.size(); ++rule) {
        for (const Call& call : rules[rule].calls) {
            callees[rule].push_back(call.rule);
            callers[call.rule].push_back(rule);
        }
    }
    std::vector<bool> seen(rules.size());
    std::vector<std::uint32_t> order;
    for (std::uint32_t rule = 0; rule < rules.size(); ++rule) {
        walk(callers, rule, seen, order);
    }
    seen.assign(rules.size(), false);
    Graph circles;
    for (const std::uint32_t rule : std::views::reverse(order)) {
        if (!seen[rule]) {
            walk(callees, rule, seen, circles.emplace_back());
        }
    }
    return circles;
}

void check_recursion(Draft& draft, const Rule& rule, const Source& source, const std::vector<Call>& calls) {
    for (const Call& call : calls) {
        if (!call.monotone && draft.world.rules[{call.rule}].circle == rule.circle) {
            draft.report(
                Severity::error, source,
                {call.span, fmt::format("“{}” depends on itself here. It may do that only through “and”, “or” and the "
                                        "“where” of “any”; otherwise it may have no answer.",
                                        rule.id)});
        }
    }
    for (const Socket& parameter : rule.parameters) {
        if (!parameter.type.is_reference() || parameter.type.is(Sort::event)) {
            draft.error(parameter.pointer / "type",
                        fmt::format("“{}” depends on itself, so its parameters must be things or words.", rule.id));
        }
    }
}

void check_supplied(Draft& draft, const Rule& rule) {
    if (rule.circle) {
        draft.error(rule.pointer / "from_game", "A rule that the game answers cannot depend on itself.");
    } else if (rule.type.sort >= Sort::instance || rule.type.list) {
        draft.error(rule.pointer / "value",
                    fmt::format("The stand-in shows what kind of answer the game gives, and this is {}. Write one "
                                "flag, number, text, thing, word or event.",
                                draft.world.describe(rule.type)));
    }
}

void compile_rule(Draft& draft, Rule& rule, const Unchecked& unchecked) {
    if (!unchecked.source) {
        return;
    }
    Setting setting;
    for (const Socket& parameter : rule.parameters) {
        setting.variables.push_back({parameter.id, parameter.type, parameter.pointer});
    }
    if (rule.circle) {
        check_recursion(draft, rule, *unchecked.source, unchecked.calls);
    }
    rule.value = compile_script(draft, *unchecked.source, unchecked.parsed, setting, "value",
                                rule.circle ? std::optional(rule.type) : std::nullopt);
    if (!rule.value) {
        return;
    }
    const Script& script = draft.world.scripts[rule.value];
    rule.type = rule.circle ? rule.type : script.root.type;
    if (rule.is_supplied) {
        check_supplied(draft, rule);
    }
    if (script.draws) {
        draft.error(script.source.pointer,
                    fmt::format("The rule “{}” uses random, chance or pick. A rule must give the same "
                                "answer each time it is asked.",
                                rule.id));
    }
}

} // namespace

void compile_rules(Draft& draft) {
    std::vector<Unchecked> rules;
    for (const auto& [id, definition] : draft.rules) {
        draft.world.rules[id].is_supplied = definition.flag("from_game");
        Unchecked& rule = rules.emplace_back();
        rule.source = definition.script("value");
        if (rule.source) {
            rule.parsed = parse_expression(rule.source->text);
        } else if (definition.has("value")) {
            draft.error(definition.pointer("value"), "This rule's value is blank.");
        }
        if (rule.parsed) {
            find_calls(draft, *rule.parsed, true, rule.calls);
        }
    }
    for (const std::vector<std::uint32_t>& circle : find_circles(rules)) {
        const std::vector<Call>& calls = rules[circle[0]].calls;
        if (circle.size() > 1 || std::ranges::find(calls, circle[0], &Call::rule) != calls.end()) {
            for (const std::uint32_t rule : circle) {
                draft.world.rules[{rule}].circle = {circle[0]};
                draft.world.rules[{rule}].type = {Sort::flag};
            }
        }
        for (const std::uint32_t rule : circle) {
            compile_rule(draft, draft.world.rules[{rule}], rules[rule]);
        }
    }
}

} // namespace dramaturg
