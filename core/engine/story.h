#pragma once

#include "core/engine/view.h"

#include <functional>

namespace dramaturg {

class Observer;

/// The largest whole number that every JSON reader keeps exactly.
inline constexpr std::uint64_t max_seed = (std::uint64_t{1} << 53U) - 1;

/// All that is needed, beside the Historybook, to go on from the start of a minute.
struct Checkpoint {
    Situation situation;
    Historybook::Mark mark;
};

/// One run of a world. The same world, seed, limits and direction always give the same story.
class Story {
public:
    Story(std::shared_ptr<const World> world, std::uint64_t seed, const Limits& limits = {}, Direction direction = {});
    Story(Story&& other) noexcept;
    Story& operator=(const Story&) = delete;
    Story& operator=(Story&& other) noexcept;
    ~Story();

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] const std::shared_ptr<const World>& shared_world() const { return world_; }
    /// The world as it was given. `world` also has the scripts of any interventions.
    [[nodiscard]] const std::shared_ptr<const World>& given_world() const { return given_; }
    /// The same story, not yet begun.
    [[nodiscard]] Story afresh() const { return {given_, seed_, limits(), direction()}; }
    /// The same story as it stands, to play on by itself, on any thread. The two share the finished history, so it
    /// costs little more than the present facts and plans do. Nothing cancels it. Do not call it inside a minute.
    [[nodiscard]] Story fork() const { return *this; }
    [[nodiscard]] const Direction& direction() const;
    /// For each intervention: why it is left out, or nothing.
    [[nodiscard]] const std::vector<std::string>& intervention_errors() const { return intervention_errors_; }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    [[nodiscard]] const Limits& limits() const;
    [[nodiscard]] const State& state() const;
    [[nodiscard]] const Historybook& history() const { return state().history; }

    /// The minutes played, counting one in which the story ended, was stopped or has a question.
    [[nodiscard]] Minute minutes() const { return state().now + (is_over() ? 1 : 0); }
    [[nodiscard]] bool is_over() const { return state().ending || stop_.has_value() || question_ != nullptr; }
    /// Set if a limit or a cancellation cut a minute short. The history up to there is kept.
    [[nodiscard]] const std::optional<Stop>& stop() const { return stop_; }
    /// Set if the minute was cut short to ask the player. The history up to there is kept.
    [[nodiscard]] const std::shared_ptr<const Question>& question() const { return question_; }
    /// Answers the question, and goes back to the start of its minute, which can then be played on.
    void answer(Decision choice);
    /// Replaces the choices from place `number` on, which the story has yet to come to, or will be restored to before.
    void replace_choices(std::uint32_t number, std::span<const Decision> choices = {});

    /// Plays the next minute, unless the story is over.
    void play_minute(Observer* observer = nullptr);
    /// Plays until `minutes` have been played, or the story is over.
    void play_until(Minute minutes);
    /// `cancelled` is asked now and then while a minute plays, and stops the run by returning true.
    void cancel_when(std::function<bool()> cancelled);

    /// It can be restored only if taken between two minutes of a story that is not over.
    [[nodiscard]] Checkpoint checkpoint() const { return {state(), history().mark()}; }
    /// Goes back or forward to a checkpoint of this same run. `record` is its history, to there or further.
    void restore(const Checkpoint& checkpoint, const Historybook& record);

    [[nodiscard]] StoryView view() const { return StoryView(*engine_); }

private:
    Story(const Story& other);

    void keep_way_back();
    void resume_from(const Checkpoint& checkpoint);
    void approach(const Historybook::Mark& mark, const Historybook& record);

    std::shared_ptr<const World> given_;
    std::shared_ptr<const World> world_;
    std::uint64_t seed_;
    std::unique_ptr<Engine> engine_;
    std::optional<Stop> stop_;
    std::shared_ptr<const Question> question_;
    std::vector<std::string> intervention_errors_;
    /// A recent checkpoint, from which a minute that asks a question is reached again.
    std::shared_ptr<const Checkpoint> way_back_;
    /// The indexes as they stood before the story last went a long way back from the furthest it had been.
    std::unique_ptr<Knowledge> furthest_;
};

} // namespace dramaturg
