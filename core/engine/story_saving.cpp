#include "core/engine/engine.h"
#include "core/engine/story.h"
#include "core/saving/saved_state.h"
#include "core/syntax/hash.h"

#include <nlohmann/json.hpp>

// The part of `Story` that saves it, and starts it from a saved game.
namespace dramaturg {
namespace {

/// A story that a limit has stopped stays so, until its world or its limits are others.
std::uint64_t hash_of_conditions(const World& world, const Limits& limits) {
    std::uint64_t hash = world.document ? hash_name(world.document->dump()) : 0;
    for (const LimitInfo& limit : limit_table) {
        hash = fold(hash, limits.*limit.value);
    }
    return hash;
}

} // namespace

Checkpoint Story::pause() const {
    Checkpoint paused = checkpoint();
    Pause& pause = paused.situation.pause.emplace(question_ ? engine_->progress : Pause{Pause::Rest::nothing});
    if (question_) {
        pause.at_once.insert(pause.at_once.end(), engine_->at_once.rbegin(), engine_->at_once.rend());
    }
    return paused;
}

Story::Saved Story::save() const {
    if (question_) {
        Story start = fork();
        start.go_back_to_start_of_minute();
        return {write_state(world(), history(), {start.checkpoint(), pause()}), start.state().choices,
                start.state().calls};
    }
    std::optional<SavedStop> stopped;
    if (stop_) {
        stopped = {stop_->limit, stop_->message, stop_->pointer, hash_of_conditions(world(), limits())};
    }
    return {write_state(world(), history(), {is_over() ? pause() : checkpoint()}, stopped), state().choices,
            state().calls};
}

std::string Story::standing() const {
    return write_stretch(world(), history(), {}, is_over() ? pause() : checkpoint());
}

void Story::start_from(Restored restored) {
    State& state = engine_->state;
    state.history = std::move(restored.history);
    resume_from(restored.start);
    state.cues.resize(std::max(state.cues.size(), direction().cues.size()));
    for (std::size_t place = 0; place < state.cues.size(); ++place) {
        if (state.cues[place].status == CueProgress::Status::queued && !engine_->cued[place].verb) {
            state.cues[place].status = CueProgress::Status::broken;
        }
    }
    misfits_ = std::move(restored.misfits);
    saved_pause_ = std::move(restored.pause);
    if (const auto& stop = restored.stop; stop && stop->conditions == hash_of_conditions(world(), limits())) {
        saved_stop_ = Stop{stop->limit, stop->message, stop->pointer};
    }
}

bool Story::play_to_outset() {
    const std::optional<std::string> saved = std::exchange(saved_pause_, std::nullopt);
    const Historybook::Mark start = history().mark();
    if (saved ? !saved->empty() : state().pause.has_value()) {
        play_minute();
    }
    return !saved || (question_ && write_stretch(world(), history(), start, pause()) == *saved);
}

} // namespace dramaturg
