#pragma once

#include "core/eval/evaluator.h"

namespace dramaturg {

/// A plan that will be stuck for less is not worth setting aside.
inline constexpr Minute minutes_between_reviews = 32;

/// Finds out whether plans are stuck, and on which facts. It leaves no trace in the story.
class Sounding {
public:
    Sounding(const World& world, State& state, Luck& luck)
        : world_(world), state_(state), budget_(world, {.script_steps = 10'000}), eval_(world, state, luck, budget_) {
        eval_.quiet = true;
        eval_.reads = &changers_;
        eval_.facts_read = &facts;
    }

    /// The minute until which the plan can neither pass, nor be dropped, nor send its subject anywhere.
    Minute stuck_until(const Plan& plan);

    std::vector<FactId> facts;

private:
    bool is_steady_tree(const Node& root);
    /// Nothing if it fails, or may give something else with the same facts.
    std::optional<Value> value(ScriptId script, const Node& part, const Scope& scope);
    std::optional<Value> value(ScriptId script, const Scope& scope);
    bool is_false(ScriptId script, const Node& part, const Scope& scope);
    bool gives(bool flag, ScriptId script, const Scope& scope);
    ThingId stage_of(ThingId actor);
    bool is_held_up(const Plan& plan);
    /// Nothing if that is up to the requirements.
    std::optional<bool> is_held_up_by_audience(const Audience& audience, const Scope& scope);

    const World& world_;
    State& state_;
    Budget budget_;
    Evaluator eval_;
    Few<Page> changers_;
    std::map<const Node*, bool> steady_;
};

} // namespace dramaturg
