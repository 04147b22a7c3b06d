#include "core/engine/story.h"

#include "core/engine/minute.h"
#include "core/world/compile/asides.h"

#include <fmt/core.h>

namespace dramaturg {

Story::Story(std::shared_ptr<const World> world, std::uint64_t seed, const Limits& limits, Direction direction)
    : given_(std::move(world)), seed_(seed) {
    std::vector<std::string> texts;
    std::ranges::transform(direction.interventions, std::back_inserter(texts), &Intervention::script);
    const Asides forced = compile_asides(given_, texts, Asides::Kind::statements, "/interventions");
    world_ = forced.world;
    engine_ = std::make_unique<Engine>(*world_, seed, limits);
    for (std::size_t place = 0; place < texts.size(); ++place) {
        engine_->forced.emplace(direction.interventions[place].minute, forced.entries[place].script);
        intervention_errors_.push_back(forced.entries[place].error);
    }
    engine_->player = direction.played && world_->protagonist != fate ? world_->protagonist : ThingId();
    engine_->eval.player = direction.at_random ? ThingId() : engine_->player;
    engine_->direction = std::move(direction);
}

Story::Story(Story&& other) noexcept = default;
Story& Story::operator=(Story&& other) noexcept = default;
Story::~Story() = default;

const Limits& Story::limits() const { return engine_->budget.limits(); }

const State& Story::state() const { return engine_->state; }

const Direction& Story::direction() const { return engine_->direction; }

void Story::set_choice(std::uint32_t number, Decision choice) {
    engine_->direction.choices.resize(number);
    engine_->direction.choices.push_back(std::move(choice));
}

void Story::play_minute(Observer* observer) {
    if (is_over()) {
        return;
    }
    Engine& engine = *engine_;
    engine.observer = observer;
    engine.explains = observer != nullptr && observer->wants_near_misses();
    engine.eval.on_failure = nullptr;
    if (observer != nullptr) {
        engine.eval.on_failure = [observer](const Failure& failure) { observer->script_failed(failure); };
    }
    try {
        dramaturg::play_minute(engine);
        engine.state.now += engine.state.ending ? 0 : 1;
    } catch (const Curtain&) {
        engine.at_once.clear();
    } catch (Question& question) {
        question_ = std::make_shared<const Question>(std::move(question));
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
    question_.reset();
}

} // namespace dramaturg
