#include "core/eval/evaluator.h"

#include "core/eval/expressions.h"

namespace dramaturg {
namespace {

/// While dependencies are noted, a script that rests on more than facts fails unrun.
[[gnu::cold, gnu::noinline]] bool is_turned_away(Evaluation& eval, ScriptId script, const Node& part) {
    if (eval.dependencies->is_steady(part)) {
        return false;
    }
    eval.fault = {script, part.span, "It rests on more than facts."};
    eval.record_fault();
    return true;
}

} // namespace

template <class Work>
auto Evaluator::enter(ScriptId script, const Node& part, const Scope& scope, Work work)
    -> std::optional<decltype(work())> {
    if (eval_.dependencies != nullptr && is_turned_away(eval_, script, part)) {
        return std::nullopt;
    }
    return eval_.enter(script, scope, work);
}

/// A whole script's bytecode needs none of the setting up that its tree does.
[[gnu::always_inline]] inline const Packed* Evaluator::run_bytecode(ScriptId script, std::uint32_t bytecode,
                                                                    const Scope& scope) {
    if (bytecode == 0 || eval_.reads != nullptr || !scope.locals.empty()) {
        return nullptr;
    }
    const Budget::Task task(eval_.budget, script, {});
    eval_.clear_fault();
    return eval_.bytecode.run(bytecode, scope, nullptr);
}

bool Evaluator::holds(ScriptId script, const Scope& scope) {
    const Node& root = eval_.world.scripts[script].root;
    if (root.constant.is(Value::Kind::flag)) {
        eval_.clear_fault();
        return root.constant.flag();
    }
    const Packed* found = run_bytecode(script, root.bytecode, scope);
    return found != nullptr && found->is(Value::Kind::flag) ? found->index() != 0 : holds_by_tree(script, scope);
}

[[gnu::noinline]] bool Evaluator::holds_by_tree(ScriptId script, const Scope& scope) {
    const Node& root = eval_.world.scripts[script].root;
    return enter(script, root, scope, [&] { return eval_.flag(root); }).value_or(false);
}

std::optional<double> Evaluator::number(ScriptId script, const Scope& scope) {
    const Node& root = eval_.world.scripts[script].root;
    if (root.constant.is(Value::Kind::number)) {
        eval_.clear_fault();
        return root.constant.number();
    }
    if (const Packed* found = run_bytecode(script, root.bytecode, scope); found != nullptr && found->is_number()) {
        return found->number + 0.0;
    }
    return enter(script, root, scope, [&] { return eval_.number(root); });
}

std::optional<double> Evaluator::score(ScriptId script, const Scope& scope, bool& is_warm) {
    const Script& compiled = eval_.world.scripts[script];
    const Packed* found = run_bytecode(script, is_warm ? compiled.for_next_candidate : compiled.root.bytecode, scope);
    is_warm = found != nullptr && found->is_number();
    return is_warm ? found->number + 0.0 : number(script, scope);
}

std::optional<Value> Evaluator::value(ScriptId script, const Scope& scope, Type type) {
    const Node& root = eval_.world.scripts[script].root;
    if (const Packed* found = run_bytecode(script, root.bytecode, scope);
        found != nullptr && eval_.world.fits(found->value(), type)) {
        return found->value();
    }
    return enter(script, root, scope, [&] { return eval_.none_or(root, type); });
}

std::optional<Value> Evaluator::value(ScriptId script, const Node& part, const Scope& scope) {
    return enter(script, part, scope, [&] { return eval_.value(part); });
}

std::optional<Items> Evaluator::items(ScriptId script, const Scope& scope) {
    const Node& root = eval_.world.scripts[script].root;
    return enter(script, root, scope, [&] { return eval_list(eval_, root); });
}

std::optional<Things> Evaluator::actors(ScriptId script, const Scope& scope) {
    const Node& root = eval_.world.scripts[script].root;
    return enter(script, root, scope, [&] { return eval_actors(eval_, root); });
}

} // namespace dramaturg
