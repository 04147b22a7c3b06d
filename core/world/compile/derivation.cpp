#include "core/world/compile/derivation.h"

#include "core/syntax/rewriting.h"
#include "core/world/compile/checker.h"

#include <fmt/format.h>

#include <set>

namespace dramaturg {
namespace {

/// Goes through a behaviour's steps in order, as text, with each step's sockets replaced by what fills them.
///
/// It keeps what is known of each fact so far: what an earlier step set it to, or required it to be. A requirement that
/// this makes true is dropped, one that it makes false is a contradiction, and any other is required at the start.
class Derivation {
public:
    Derivation(Draft& draft, Verb& verb) : draft_(draft), world_(draft.world), verb_(verb) {}

    void run() {
        for (const ScriptId own : verb_.requirements) {
            require(text_of(own), nullptr);
        }
        take(verb_.steps[0]);
    }

private:
    using Kind = SchemeStep::Kind;
    struct Known {
        /// In terms of the state at the start. Empty if there is no telling.
        std::string value;
        /// Null for the verb's own `requires`.
        const SchemeStep* step = nullptr;
        bool is_set = false;
    };

    [[nodiscard]] std::string text_of(ScriptId script) const {
        return script ? world_.scripts[script].source.text : "";
    }

    [[nodiscard]] bool has_effects(const SchemeStep& step) const {
        return (step.plan.verb && (world_.verbs[step.plan.verb].effects || world_.verbs[step.plan.verb].is_scheme)) ||
               std::ranges::any_of(step.parts, [&](std::uint32_t part) { return has_effects(verb_.steps[part]); });
    }

    void give_up(const SchemeStep& step, std::string_view why) {
        draft_.warn(step.pointer, fmt::format("Nothing is derived from this step: {}.", why));
    }

    void take(const SchemeStep& step) {
        if (step.kind == Kind::sequence || step.kind == Kind::all) {
            std::ranges::for_each(step.parts, [&](std::uint32_t part) { take(verb_.steps[part]); });
        } else if (step.kind == Kind::check && is_plain(step.condition)) {
            require(text_of(step.condition), &step);
        } else if (step.kind == Kind::act && step.plan.verb && !world_.verbs[step.plan.verb].is_scheme) {
            take_deed(step);
        } else if (has_effects(step)) {
            give_up(step, "what it does is known only when it is played. Write that in the verb’s own effects");
        }
    }

    /// Whether a script of the tree means the same at the start as when its step is come to.
    [[nodiscard]] bool is_plain(ScriptId script) const {
        const auto reads_step = [](const auto& self, const Node& node) -> bool {
            return (node.op == Op::local && node.index == 0) || node.op == Op::chosen ||
                   std::ranges::any_of(node.operands, [&](const Node& part) { return self(self, part); });
        };
        return script && !world_.scripts[script].draws && !reads_step(reads_step, world_.scripts[script].root);
    }

    void take_deed(const SchemeStep& step) {
        const Verb& deed = world_.verbs[step.plan.verb];
        if (deed.requirements.empty() && !deed.effects) {
            return;
        }
        std::map<std::string, std::string> fillings{{"subject", "subject"}};
        for (const Option::Filling& filling : step.plan.with) {
            fillings[deed.sockets[filling.place].id] = is_plain(filling.value) ? text_of(filling.value) : "";
        }
        for (const Socket& socket : deed.sockets) {
            if (fillings[socket.id].empty()) {
                give_up(step, fmt::format("its “{}” must be named outright", socket.id));
                return;
            }
        }
        for (const ScriptId requirement : deed.requirements) {
            const std::string text = text_of(requirement);
            if (const Parsed parsed = parse_expression(text)) {
                require(replace_names(text, *parsed, fillings), &step);
            }
        }
        const std::string effects = text_of(deed.effects);
        const Parsed block = parse_statements(effects);
        if (!block) {
            return;
        }
        // Such effects would not mean the same among others.
        const bool stands_apart = holds_form(*block, {Form::let, Form::loop, Form::stop, Form::include});
        if (stands_apart) {
            std::vector<std::string> given;
            std::ranges::transform(deed.sockets, std::back_inserter(given),
                                   [&](const Socket& socket) { return socket.id + " = " + fillings[socket.id]; });
            verb_.derived_effects.push_back(fmt::format("do @{}({})", deed.id, fmt::join(given, ", ")));
        }
        bool is_sure = true;
        for (const Syntax& statement : block->parts) {
            const std::string text = replace_names(effects, statement, fillings);
            if (!stands_apart) {
                verb_.derived_effects.push_back(text);
            }
            is_sure = is_sure && !holds_form(statement, {Form::let, Form::stop});
            if (const Parsed parsed = parse_statements(text)) {
                std::ranges::for_each(parsed->parts, [&](const Syntax& own) { note_change(text, own, step, is_sure); });
            }
        }
    }

    static bool holds_form(const Syntax& syntax, std::initializer_list<Form> forms) {
        return std::ranges::count(forms, syntax.form) > 0 ||
               std::ranges::any_of(syntax.parts, [&](const Syntax& part) { return holds_form(part, forms); });
    }

    /// Whether an earlier step sets a trait or relation that this reads, through any rules.
    bool reads_change(const Node& node, std::set<std::uint32_t>& seen) const {
        if (const ScriptId value = node.op == Op::rule ? world_.rules[{node.index}].value : ScriptId();
            value && seen.insert(node.index).second && reads_change(world_.scripts[value].root, seen)) {
            return true;
        }
        return (node.op == Op::member && changed_.contains(world_.members[{node.index}].id)) ||
               (node.op == Op::relation && changed_.contains(world_.relations[{node.index}].id)) ||
               std::ranges::any_of(node.operands, [&](const Node& part) { return reads_change(part, seen); });
    }

    /// A call of a rule that an earlier step has a bearing on, written out. Nothing for any other piece.
    std::optional<std::string> open_rule(const std::string& text, const Syntax& call,
                                         std::vector<Known>& consulted) const {
        constexpr std::size_t most_opened = 100;
        const auto rule = std::ranges::find(world_.rules, call.form == Form::call ? call.word : "", &Named::id);
        if (std::set<std::uint32_t> seen; rule == world_.rules.end() || !rule->value ||
                                          rule->parameters.size() != call.parts.size() ||
                                          !reads_change(world_.scripts[rule->value].root, seen)) {
            return std::nullopt;
        }
        std::map<std::string, std::string> arguments;
        for (std::size_t place = 0; place < call.parts.size(); ++place) {
            arguments[rule->parameters[place].id] = call.parts[place].span.in(text);
        }
        const std::string body = text_of(rule->value);
        const std::string opened = replace_names(body, parse_expression(body).value_or(Syntax()), arguments);
        const Parsed parsed = parse_expression(opened);
        if (rule->circle || !parsed || holds_form(*parsed, {Form::each}) || ++opened_ > most_opened) {
            return consulted.emplace_back().value;
        }
        return bracketed(at_the_start(opened, *parsed, consulted));
    }

    /// An expression in terms of the state at the start. `consulted` receives what was known of it.
    std::string at_the_start(const std::string& text, const Syntax& expression, std::vector<Known>& consulted) const {
        return rewrite(text, expression, [&](const Syntax& piece) -> std::optional<std::string> {
            if (std::optional<std::string> opened = open_rule(text, piece, consulted)) {
                return opened;
            }
            const auto found = known_.find(spelling(text, piece));
            return found == known_.end() ? std::nullopt
                                         : std::optional(bracketed(consulted.emplace_back(found->second).value));
        });
    }

    void note_change(const std::string& text, const Syntax& statement, const SchemeStep& step, bool is_sure) {
        if (statement.form != Form::assign) {
            std::ranges::for_each(statement.parts, [&](const Syntax& part) { note_change(text, part, step, false); });
            return;
        }
        std::vector<Known> consulted;
        const std::string value = at_the_start(text, statement.parts[1], consulted);
        const bool can_tell = is_sure && statement.word == "=" && std::ranges::count(consulted, "", &Known::value) == 0;
        known_[spelling(text, statement.parts[0])] = {can_tell ? value : "", &step, true};
        changed_.insert(statement.parts[0].word);
    }

    void require(const std::string& text, const SchemeStep* step) {
        if (const Parsed parsed = parse_expression(text)) {
            require(text, *parsed, step);
        }
    }

    void require(const std::string& text, const Syntax& condition, const SchemeStep* step) {
        if (condition.form == Form::binary && condition.word == "and") {
            std::ranges::for_each(condition.parts, [&](const Syntax& part) { require(text, part, step); });
            return;
        }
        std::vector<Known> consulted;
        const std::string needed = at_the_start(text, condition, consulted);
        const Parsed parsed = parse_expression(needed);
        const auto is_surely = [&](bool truth) { return parsed && settled_truth(needed, *parsed) == truth; };
        if (step != nullptr && std::ranges::count(consulted, "", &Known::value) > 0) {
            draft_.warn(step->pointer, fmt::format("“{}” is not derived: an earlier step may change what it reads.",
                                                   condition.span.in(text)));
        } else if (step != nullptr && is_surely(false) && !consulted.empty()) {
            report_contradiction(*step, condition.span.in(text), consulted.back());
        } else if (!is_surely(true)) {
            if (step != nullptr) {
                verb_.derived_requirements.push_back(needed);
            }
            assume(text, condition, step);
        }
    }

    void assume(const std::string& text, const Syntax& condition, const SchemeStep* step) {
        const std::string truth = condition.form == Form::unary ? "false" : "true";
        const Syntax& tested = condition.form == Form::unary ? condition.parts[0] : condition;
        if (condition.form == Form::binary && condition.word == "==" && condition.parts[0].form != Form::name) {
            std::vector<Known> consulted;
            known_.try_emplace(spelling(text, condition.parts[0]), at_the_start(text, condition.parts[1], consulted),
                               step);
        } else if (tested.form == Form::field || tested.form == Form::call) {
            known_.try_emplace(spelling(text, tested), truth, step);
        }
    }

    void report_contradiction(const SchemeStep& step, std::string_view condition, const Known& earlier) {
        const std::string other = earlier.step == nullptr
                                      ? "the verb itself requires otherwise"
                                      : fmt::format("“{}” comes first and {} otherwise", earlier.step->label,
                                                    earlier.is_set ? "makes it" : "requires");
        draft_.error(step.pointer, fmt::format("This step requires “{}”, but {}.", condition, other));
    }

    Draft& draft_;
    const World& world_;
    Verb& verb_;
    std::map<std::string, Known> known_;
    /// The ids of the traits and relations that the steps so far set.
    std::set<std::string> changed_;
    mutable std::size_t opened_ = 0;
};

/// Its text is nowhere in the file, so it has no uses, and its problems have no span.
ScriptId compile_derived(Draft& draft, VerbId id, const std::string& text, bool is_effects) {
    const Verb& verb = draft.world.verbs[id];
    const std::size_t problems = draft.problems.size();
    const bool keeps_uses = std::exchange(draft.keeps_uses, false);
    const ScriptId script = compile_script(
        draft, {text, verb.pointer / "behaviour", {}}, is_effects ? parse_statements(text) : parse_expression(text),
        {.asker = verb.hash, .verb = id, .performed = is_effects}, is_effects ? "effects" : "requires",
        is_effects ? std::nullopt : std::optional(Type{Sort::flag}));
    draft.keeps_uses = keeps_uses;
    for (Diagnostic& problem : std::span(draft.problems).subspan(problems)) {
        problem = {problem.severity, problem.pointer, "In what is derived from the steps: " + problem.message};
    }
    return script;
}

void derive(Draft& draft, VerbId id) {
    Verb& verb = draft.world.verbs[id];
    Derivation(draft, verb).run();
    for (const std::string& text : verb.derived_requirements) {
        verb.requirements.push_back(compile_derived(draft, id, text, false));
    }
    if (!verb.derived_effects.empty()) {
        const std::string own = verb.effects ? draft.world.scripts[verb.effects].source.text : "";
        verb.effects =
            compile_derived(draft, id, fmt::format("{}\n{}", fmt::join(verb.derived_effects, "\n"), own), true);
    }
    verb.subject_tests = 0;
}

} // namespace

void derive_from_behaviours(Draft& draft) {
    std::set<VerbId> pending;
    for (const auto& [id, definition] : draft.verbs) {
        if (draft.world.verbs[id].has_behaviour && definition.flag("derive")) {
            pending.insert(id);
        }
    }
    const auto is_ready = [&](VerbId id) {
        return std::ranges::none_of(draft.world.verbs[id].steps,
                                    [&](const SchemeStep& step) { return pending.contains(step.plan.verb); });
    };
    for (auto next = pending.begin(); (next = std::ranges::find_if(pending, is_ready)) != pending.end();) {
        derive(draft, pending.extract(next).value());
    }
    for (const VerbId id : pending) {
        draft.error(draft.world.verbs[id].pointer / "derive",
                    "Nothing can be derived: among its steps, at some depth, a verb is a step of itself.");
    }
}

} // namespace dramaturg
