#include "core/engine/story.h"

#include "core/engine/cues.h"
#include "core/engine/minute.h"
#include "core/world/compile/snippets.h"

#include <fmt/core.h>

namespace dramaturg {

Story::Story(std::shared_ptr<const World> world, std::uint64_t seed, const Limits& limits, Direction direction)
    : given_(std::move(world)), seed_(seed) {
    std::vector<std::string> texts;
    std::ranges::transform(direction.interventions, std::back_inserter(texts), &Intervention::script);
    const Snippets forced = compile_snippets(given_, texts, Snippets::Kind::statements, "/interventions");
    world_ = forced.world;
    engine_ = std::make_unique<Engine>(*world_, seed, limits);
    for (std::size_t place = 0; place < texts.size(); ++place) {
        engine_->forced.emplace(direction.interventions[place].minute, forced.entries[place].script);
        intervention_errors_.push_back(forced.entries[place].error);
    }
    engine_->player = direction.played && world_->protagonist != fate ? world_->protagonist : ThingId();
    engine_->eval.player = direction.at_random ? ThingId() : engine_->player;
    engine_->direction = std::move(direction);
    read_cues(*engine_);
}

Story::Story(Story&& other) noexcept = default;
Story& Story::operator=(Story&& other) noexcept = default;
Story::~Story() = default;

const Limits& Story::limits() const { return engine_->budget.limits(); }

const State& Story::state() const { return engine_->state; }

const Direction& Story::direction() const { return engine_->direction; }

void Story::set_choice(std::uint32_t number, Decision choice) {
    furthest_.reset();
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
        engine.eval.reads = engine.eval.sources = nullptr;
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

/// Indexing takes several times as long as letting go, so a long way forward is made backwards from `furthest_`.
void Story::approach(const Historybook::Mark& mark, const Historybook& record) {
    constexpr std::int64_t long_way = 50'000;
    constexpr std::int64_t times_quicker = 3;
    Knowledge& knowledge = engine_->state.knowledge;
    const auto is_recorded = [&](const Knowledge& one) {
        return one.pages() <= record.size() && one.hearings() <= record.hearings().size();
    };
    const std::int64_t forward = std::int64_t{mark.pages} - knowledge.pages();
    if (forward > long_way && furthest_ && is_recorded(*furthest_) &&
        std::int64_t{furthest_->pages()} - mark.pages < forward * times_quicker) {
        knowledge = *furthest_;
        knowledge.rewind(record, mark);
        return;
    }
    if (-forward > long_way && (!furthest_ || knowledge.pages() > furthest_->pages() + long_way)) {
        furthest_ = std::make_unique<Knowledge>(knowledge);
    }
    knowledge.rewind(engine_->state.history, mark);
}

void Story::restore(const Checkpoint& checkpoint, const Historybook& record) {
    State& state = engine_->state;
    approach(checkpoint.mark, record);
    engine_->noticer.clear();
    engine_->stuck_plans.clear();
    static_cast<Situation&>(state) = checkpoint.situation;
    state.history = record;
    state.history.truncate(checkpoint.mark);
    state.knowledge.catch_up(state.history);
    stop_.reset();
    question_.reset();
}

} // namespace dramaturg
