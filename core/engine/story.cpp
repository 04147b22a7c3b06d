#include "core/engine/story.h"

#include "core/engine/minute.h"

#include <fmt/core.h>

namespace dramaturg {

Story::Story(std::shared_ptr<const World> world, std::uint64_t seed, const Limits& limits)
    : world_(std::move(world)), seed_(seed), engine_(std::make_unique<Engine>(*world_, seed, limits)) {}

Story::Story(Story&& other) noexcept = default;
Story& Story::operator=(Story&& other) noexcept = default;
Story::~Story() = default;

const Limits& Story::limits() const { return engine_->budget.limits(); }

const State& Story::state() const { return engine_->state; }

void Story::play_minute(Observer* observer) {
    if (is_over()) {
        return;
    }
    Engine& engine = *engine_;
    engine.observer = observer;
    engine.eval.on_failure = nullptr;
    if (observer != nullptr) {
        engine.eval.on_failure = [observer](const Failure& failure) { observer->script_failed(failure); };
    }
    try {
        dramaturg::play_minute(engine);
        engine.state.now += engine.state.ending ? 0 : 1;
    } catch (Halt& halt) {
        engine.state.facts.roll_back();
        engine.eval.reads = nullptr;
        engine.eval.quiet = false;
        halt.stop.message =
            fmt::format("The story stopped in minute {} because {}", engine.state.now, halt.stop.message);
        stop_ = std::move(halt.stop);
    }
    engine.observer = nullptr;
}

void Story::play_until(Minute minutes) {
    while (!is_over() && state().now < minutes) {
        play_minute();
    }
}

void Story::cancel_when(std::function<bool()> cancelled) { engine_->budget.cancel_when(std::move(cancelled)); }

void Story::restore(const Checkpoint& checkpoint, const Historybook& record) {
    State& state = engine_->state;
    state.knowledge.rewind(state.history, checkpoint.mark);
    static_cast<Situation&>(state) = checkpoint.situation;
    state.history = record;
    state.history.truncate(checkpoint.mark);
    state.knowledge.catch_up(state.history);
    stop_.reset();
}

} // namespace dramaturg
