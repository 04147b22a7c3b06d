#include "core/eval/executor.h"

namespace dramaturg {

std::optional<Requests> Executor::run(ScriptId script, const Scope& scope, Page owner, const OnTest* on_test) {
    eval_.owner = owner;
    eval_.on_test = on_test;
    eval_.quiet = false;
    eval_.before_lies.clear();
    eval_.bytecode.write_to(eval_.facts, owner);
    std::optional<Requests> requests = eval_.enter(script, scope, [&] {
        Requests made;
        execute(eval_, eval_.world.scripts[script].root, made);
        return made;
    });
    if (!requests) {
        eval_.facts.roll_back();
        retract(eval_, 0);
    }
    return requests;
}

bool Executor::assign(ScriptId script, const Scope& scope, Page owner) {
    const std::uint32_t bytecode = eval_.world.scripts[script].root.bytecode;
    if (bytecode == 0 || !scope.locals.empty()) {
        return false;
    }
    const Budget::Task task(eval_.budget, script, {});
    eval_.bytecode.write_to(eval_.facts, owner);
    if (eval_.bytecode.run(bytecode, scope, nullptr) == nullptr) {
        eval_.facts.roll_back();
        return false;
    }
    return true;
}

std::optional<Value> Executor::value(ScriptId script, const Scope& scope, Type type) {
    eval_.quiet = false;
    return eval_.enter(script, scope, [&] { return eval_.none_or(eval_.world.scripts[script].root, type); });
}

} // namespace dramaturg
