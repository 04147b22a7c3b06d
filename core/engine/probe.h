#pragma once

#include "core/engine/view.h"
#include "core/eval/evaluator.h"

namespace dramaturg {

/// Works scripts out against a story's state on the side, so that its draws, limits and failures are untouched.
class Probe {
public:
    explicit Probe(const StoryView& view) : Probe(view, view.world) {}
    /// `world` is a copy of the story's, with snippets.
    Probe(const StoryView& view, const World& world);
    Probe(const Probe&) = delete;
    Probe& operator=(const Probe&) = delete;
    ~Probe() = default;

    /// Nothing if the script fails or passes a limit; `fault` then says why.
    std::optional<Value> value(ScriptId script, Minute now);
    [[nodiscard]] const std::string& fault() const { return fault_; }

    // Whoever runs scripts by these catches `Halt`.
    Evaluator& evaluator() { return eval_; }
    [[nodiscard]] const ScriptContext& context() const { return context_; }

    Luck& luck() { return luck_; }
    /// Makes its next draws those that the story would make.
    void take_luck_of(const StoryView& view);

private:
    Minute now_;
    Luck luck_;
    Budget budget_;
    ScriptContext context_;
    Evaluator eval_;
    std::string fault_;
};

} // namespace dramaturg
