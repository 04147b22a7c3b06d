#include "core/engine/story.h"

#include "core/engine/cues.h"
#include "core/engine/game_calls.h"
#include "core/engine/minute.h"
#include "core/saving/saved_state.h"
#include "core/world/compile/snippets.h"

#include <fmt/core.h>

namespace dramaturg {

Story::Story(std::shared_ptr<const World> world, std::uint64_t seed, const Limits& limits, Direction direction)
    : given_(std::move(world)), seed_(seed) {
    if (std::shared_ptr<const World> plain = given_->without_past) {
        given_ = std::move(plain);
    }
    std::vector<std::string> texts;
    std::ranges::transform(direction.interventions, std::back_inserter(texts), &Intervention::script);
    Snippets forced;
    const auto with_interventions = [&](const std::shared_ptr<const World>& given) {
        forced = compile_snippets(given, texts, Snippets::Kind::statements, "/interventions");
        return forced.world;
    };
    std::optional<Read<Restored>> saved;
    if (const Outset& outset = direction.outset) {
        saved = read_state(
            std::string_view(outset->file).substr(outset->state_at),
            {given_, limits.memory_mb, outset->is_from_pause, all_cues(direction).size(), with_interventions});
    }
    if (saved && *saved) {
        given_ = (*saved)->world;
    } else {
        with_interventions(given_);
    }
    world_ = forced.world;
    engine_ = std::make_unique<Engine>(*world_, seed, limits, std::move(direction));
    for (std::size_t place = 0; place < texts.size(); ++place) {
        engine_->forced.emplace(engine_->direction->interventions[place].minute, forced.entries[place].script);
        intervention_errors_.push_back(forced.entries[place].error);
    }
    read_cues(*engine_);
    engine_->state.cues.resize(engine_->direction->cues.size());
    if (saved && *saved) {
        start_from(std::move(**saved));
    } else if (saved) {
        saved_stop_ = Stop{std::string(Stop::unreadable_outset), saved->error().message(), {}};
        engine_->state.pause = {Pause::Rest::nothing};
    }
}

Story::Story(const Story& other)
    : given_(other.given_), world_(other.world_), seed_(other.seed_), engine_(std::make_unique<Engine>(*other.engine_)),
      stop_(other.stop_), question_(other.question_), intervention_errors_(other.intervention_errors_),
      misfits_(other.misfits_), saved_stop_(other.saved_stop_), way_back_(other.way_back_) {
    engine_->direction = std::make_shared<Direction>(other.direction());
    engine_->answers = std::make_shared<GameAnswers>();
    cancel_when(nullptr);
}

Story::Story(Story&& other) noexcept = default;
Story& Story::operator=(Story&& other) noexcept = default;
Story::~Story() = default;

const Limits& Story::limits() const { return engine_->budget.limits(); }

const State& Story::state() const { return engine_->state; }

const Direction& Story::direction() const { return *engine_->direction; }

void Story::replace_choices(std::uint32_t number, std::span<const Decision> choices) {
    furthest_.reset();
    Direction& direction = *engine_->direction;
    direction.keep_choices(number);
    direction.choices.insert(direction.choices.end(), choices.begin(), choices.end());
    read_cues(*engine_);
}

void Story::follow(const Steering& record) {
    Direction& direction = *engine_->direction;
    direction.steering.follow(record,
                              direction.earlier_choices() + static_cast<std::uint32_t>(direction.choices.size()));
    read_cues(*engine_);
}

void Story::answer(Decision choice) {
    replace_choices(question_->number, std::span(&choice, 1));
    go_back_to_start_of_minute();
}

void Story::go_back_to_start_of_minute() {
    const Minute minute = question_->minute;
    State& state = engine_->state;
    state.knowledge.rewind(state.history, way_back_->mark);
    engine_->noticer.forget_after(way_back_->mark);
    resume_from(*way_back_);
    // The way is short, and a story left in the middle of it would have lost some of its past.
    std::function<bool()> cancelled = engine_->budget.cancel_when(nullptr);
    play_until(minute);
    cancel_when(std::move(cancelled));
    if (way_back_->situation.now != state.now) {
        way_back_ = std::make_shared<const Checkpoint>(checkpoint());
    }
}

/// A checkpoint is taken once the play since the last has cost about as much as taking one does.
void Story::keep_way_back() {
    constexpr std::size_t least_gap = 16;
    constexpr std::size_t bytes_as_costly_as_an_event = 1024;
    const State& state = engine_->state;
    if (!way_back_ || (state.history.size() - way_back_->mark.pages) + (state.now - way_back_->situation.now) >=
                          least_gap + (state.situation_bytes() / bytes_as_costly_as_an_event)) {
        way_back_ = std::make_shared<const Checkpoint>(checkpoint());
    }
}

template <class Work> void Story::run(Observer* observer, Work work) {
    if (is_over()) {
        return;
    }
    Engine& engine = *engine_;
    if (engine.player && !engine.is_driven() &&
        (!engine.direction->at_random || engine.state.choices < engine.direction->choices.size())) {
        keep_way_back();
    }
    engine.observer = observer;
    engine.explains = observer != nullptr && observer->wants_near_misses();
    engine.log.on_failure = nullptr;
    if (observer != nullptr) {
        engine.log.on_failure = [observer](const Failure& failure) { observer->script_failed(failure); };
    }
    try {
        work(engine);
    } catch (const Curtain&) {
        engine.at_once.clear();
    } catch (Question& question) {
        question_ = std::make_shared<const Question>(std::move(question));
    } catch (Halt& halt) {
        engine.state.facts.roll_back();
        halt.stop.message =
            fmt::format("The story stopped in minute {} because {}", engine.state.now, halt.stop.message);
        stop_ = std::move(halt.stop);
    }
    engine.observer = nullptr;
}

void Story::play_minute(Observer* observer) {
    run(observer, [this](Engine& engine) {
        const bool stops = saved_stop_ && engine.state.pause;
        dramaturg::play_minute(engine);
        if (stops) {
            stop_ = saved_stop_;
        } else if (!engine.state.ending) {
            ++engine.state.now;
            engine.state.moment = 0;
        }
    });
}

void Story::call(GameCall call, Observer* observer) {
    call.minute = state().now;
    call.moment = state().moment;
    engine_->direction->calls.push_back(std::move(call));
    if (question_) {
        go_back_to_start_of_minute();
        play_minute(observer);
    } else {
        take_calls(observer);
    }
}

void Story::take_calls(Observer* observer) {
    if (!state().pause) {
        run(observer, take_calls_before_minute);
    }
}

void Story::supply(AskGame ask) {
    engine_->answers->ask = std::move(ask);
    engine_->answers->settled = {state().now, state().moment};
}

std::optional<std::vector<Offer>> Story::deeds_of(ThingId actor) const {
    Engine scratch(*engine_);
    scratch.player = actor;
    scratch.phase = world().date(state().now).phase;
    scratch.supplier.ask_afresh();
    if (!question_) {
        scratch.start_luck(true, state().moment + 1);
    }
    try {
        return possible_deeds(scratch);
    } catch (const Halt&) {
        return std::nullopt;
    }
}

void Story::play_until(Minute minutes) {
    while (!is_over() && state().now < minutes) {
        play_minute();
    }
}

void Story::cancel_when(std::function<bool()> cancelled) { engine_->budget.cancel_when(std::move(cancelled)); }

void Story::keep_accounts(StepAccounts* accounts) { engine_->budget.keep_accounts(accounts); }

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
    approach(checkpoint.mark, record);
    engine_->noticer.clear();
    engine_->state.history = record;
    if (way_back_ && way_back_->situation.now > checkpoint.situation.now) {
        way_back_.reset();
    }
    resume_from(checkpoint);
}

/// The history must reach the checkpoint, and its indexes go no further.
void Story::resume_from(const Checkpoint& checkpoint) {
    State& state = engine_->state;
    engine_->stuck_plans.clear();
    engine_->favourites.clear();
    const std::uint64_t clock = state.facts.clock().now();
    static_cast<Situation&>(state) = checkpoint.situation;
    state.facts.go_on_from(clock);
    state.history.truncate(checkpoint.mark);
    state.knowledge.catch_up(state.history);
    stop_.reset();
    question_.reset();
}

} // namespace dramaturg
