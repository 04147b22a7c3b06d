#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Works scripts out against a story's state on the side, so that its draws, limits and failures are untouched.
class Probe {
public:
    /// `world` is the engine's, or a copy of it with snippets.
    Probe(const World& world, Engine& engine)
        : world_(world), luck_(world, 0), budget_(world, engine.budget.limits()),
          eval_(world, engine.state, luck_, budget_) {
        eval_.quiet = true;
        eval_.noticing = &engine.noticer;
    }

    /// Nothing if the script fails or passes a limit; `fault` then says why.
    std::optional<Value> value(ScriptId script) {
        budget_.start_minute();
        luck_.counts(fate).clear();
        try {
            std::optional<Value> found = eval_.value(script, world_.scripts[script].root, {});
            fault_ = eval_.fault();
            return found;
        } catch (const Halt&) {
            fault_ = "It takes too many steps.";
            return std::nullopt;
        }
    }
    [[nodiscard]] const std::string& fault() const { return fault_; }

    /// Whoever uses it catches `Halt`.
    Evaluator& evaluator() { return eval_; }
    Luck& luck() { return luck_; }

private:
    const World& world_;
    Luck luck_;
    Budget budget_;
    Evaluator eval_;
    std::string fault_;
};

} // namespace dramaturg
