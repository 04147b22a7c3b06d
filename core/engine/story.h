#pragma once

#include "core/engine/supplier.h"
#include "core/engine/view.h"
#include "core/saving/misfit.h"

#include <functional>

namespace dramaturg {

class Observer;
struct StepAccounts;
struct Restored;

/// The largest whole number that every JSON reader keeps exactly.
inline constexpr std::uint64_t max_seed = (std::uint64_t{1} << 53U) - 1;

/// One run of a world. The same world, seed, limits and direction always give the same story.
class Story {
public:
    /// If the direction has an outset that cannot be read, the story stops in its first minute, and `stop` says why.
    Story(std::shared_ptr<const World> world, std::uint64_t seed, const Limits& limits = {}, Direction direction = {});
    Story(Story&& other) noexcept;
    Story& operator=(const Story&) = delete;
    Story& operator=(Story&& other) noexcept;
    ~Story();

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] const std::shared_ptr<const World>& shared_world() const { return world_; }
    /// The world as it was given, with what the past of a saved game needs. `world` also has the scripts of any
    /// interventions.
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
    [[nodiscard]] bool is_over() const {
        return (state().ending && !state().pause) || stop_.has_value() || question_ != nullptr;
    }
    /// Set if a limit or a cancellation cut a minute short. The history up to there is kept.
    [[nodiscard]] const std::optional<Stop>& stop() const { return stop_; }
    /// Set if the minute was cut short to ask the player. The history up to there is kept.
    [[nodiscard]] const std::shared_ptr<const Question>& question() const { return question_; }
    /// Answers the question, and goes back to the start of its minute, which can then be played on.
    void answer(Decision choice);
    /// Replaces the choices from place `number` on, which the story has yet to come to, or will be restored to before.
    void replace_choices(std::uint32_t number, std::span<const Decision> choices = {});

    /// Takes the director's decisions from an earlier run of this same story, as far as its own choices go.
    void follow(const Steering& record);

    /// Plays the next minute, unless the story is over.
    void play_minute(Observer* observer = nullptr);
    /// Plays until `minutes` have been played, or the story is over.
    void play_until(Minute minutes);

    /// Adds a game's call to the direction, whose earlier calls must all have been made, and carries it out. If a
    /// question waits, its minute is played again with the call made there.
    void call(GameCall call, Observer* observer = nullptr);
    /// Carries out the calls that come before the next minute, which playing that would do first.
    void take_calls(Observer* observer = nullptr);
    /// From now on, `ask` answers the rules that a game supplies. A fork has only what it has given.
    void supply(AskGame ask);
    /// What an actor could perform now. Nothing if looking passes a limit.
    [[nodiscard]] std::optional<std::vector<Offer>> deeds_of(ThingId actor) const;

    /// The state and the history, for a saved game.
    struct Saved {
        std::string state;
        /// How many choices and calls came before the minute in which a question waits; without one, all.
        std::uint32_t choices = 0;
        std::uint32_t calls = 0;
    };
    [[nodiscard]] Saved save() const;
    /// Bytes that are the same for two stories of one world if they have come to just the same.
    [[nodiscard]] std::string standing() const;
    /// What its outset holds that the world has no place for.
    [[nodiscard]] const std::vector<Misfit>& misfits() const { return misfits_; }
    /// For a story that has not been played since its outset. Plays what there was of the minute in which that was
    /// saved, and tells whether all is then as it was saved.
    bool play_to_outset();

    /// `cancelled` is asked now and then while a minute plays, and stops the run by returning true.
    void cancel_when(std::function<bool()> cancelled);

    /// From now on its scripts' steps are entered in accounts of `world`, or with null no longer.
    void keep_accounts(StepAccounts* accounts);

    /// It can be restored only if taken between two minutes of a story that is not over.
    [[nodiscard]] Checkpoint checkpoint() const { return {state(), history().mark()}; }
    /// Goes back or forward to a checkpoint of this same run. `record` is its history, to there or further.
    void restore(const Checkpoint& checkpoint, const Historybook& record);

    [[nodiscard]] StoryView view() const { return StoryView(*engine_); }

private:
    Story(const Story& other);

    void start_from(Restored restored);
    template <class Work> void run(Observer* observer, Work work);
    void keep_way_back();
    void go_back_to_start_of_minute();
    [[nodiscard]] Checkpoint pause() const;
    void resume_from(const Checkpoint& checkpoint);
    void approach(const Historybook::Mark& mark, const Historybook& record);

    std::shared_ptr<const World> given_;
    std::shared_ptr<const World> world_;
    std::uint64_t seed_;
    std::unique_ptr<Engine> engine_;
    std::optional<Stop> stop_;
    std::shared_ptr<const Question> question_;
    std::vector<std::string> intervention_errors_;
    std::vector<Misfit> misfits_;
    /// If its outset was saved at a question: what `play_to_outset` must come to. Empty if it cannot.
    std::optional<std::string> saved_pause_;
    /// The limit that had stopped its outset, if that still holds.
    std::optional<Stop> saved_stop_;
    /// A recent checkpoint, from which a minute that asks a question is reached again.
    std::shared_ptr<const Checkpoint> way_back_;
    /// The indexes as they stood before the story last went a long way back from the furthest it had been.
    std::unique_ptr<Knowledge> furthest_;
};

} // namespace dramaturg
