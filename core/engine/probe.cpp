#include "core/engine/probe.h"

#include "core/engine/engine.h"

namespace dramaturg {

Probe::Probe(const StoryView& view, const World& world)
    : now_(view.now()), luck_(world, 0), budget_(world, view.engine_.budget.limits()),
      context_{world,   view.state, luck_, budget_, nullptr, &view.engine_.noticer, &view.engine_.supplier,
               nullptr, now_},
      eval_(context_) {}

std::optional<Value> Probe::value(ScriptId script, Minute now) {
    now_ = now;
    budget_.start_minute();
    luck_.counts(fate).clear();
    try {
        std::optional<Value> found = eval_.value(script, context_.world.scripts[script].root, {});
        fault_ = eval_.fault();
        return found;
    } catch (const Halt&) {
        fault_ = "It takes too many steps.";
        return std::nullopt;
    }
}

void Probe::take_luck_of(const StoryView& view) { luck_ = view.engine_.luck; }

} // namespace dramaturg
