#pragma once

#include "core/eval/execution.h"

namespace dramaturg {

/// Runs statements. They change facts and make up lies at once, and leave all else to the engine as `Requests`.
class Executor {
public:
    /// `state` is the context's.
    Executor(const ScriptContext& context, State& state, TextWriter& texts) : eval_(context, state, texts) {}
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;
    ~Executor() = default;

    /// Their writes belong to `owner`. If they fail, the facts' journal is rolled back and their lies are taken out of
    /// the Historybook.
    std::optional<Requests> run(ScriptId script, const Scope& scope, Page owner, const OnTest* on_test = nullptr);
    /// The same for statements that only assign, if all goes well. If not, it tells so and has changed nothing.
    bool assign(ScriptId script, const Scope& scope, Page owner);
    /// Works out an expression that may make up a lie, as the `with` of a scheme's step may. It is none or of the type.
    std::optional<Value> value(ScriptId script, const Scope& scope, Type type);
    /// The place in `World::outcomes` of what the last statements failed with.
    [[nodiscard]] std::uint16_t outcome() const { return eval_.fault ? eval_.fault->outcome.value_or(0) : 0; }

private:
    Execution eval_;
};

} // namespace dramaturg
