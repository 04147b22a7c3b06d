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

std::optional<Value> Executor::value(ScriptId script, const Scope& scope, Type type) {
    eval_.quiet = false;
    return eval_.enter(script, scope, [&] { return eval_.none_or(eval_.world.scripts[script].root, type); });
}

} // namespace dramaturg
