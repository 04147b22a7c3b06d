#pragma once

#include "core/engine/story.h"

namespace dramaturg {

/// A stretch in which an actor was not awake, by how each minute ended.
struct Absence {
    ThingId actor;
    Minute from = 0;
    Minute until = never;
    bool inactive = false;
};

/// A run that remembers how far it has been played, and can go back to the start of any minute of that.
class Recording {
public:
    Recording(std::shared_ptr<const World> world, std::uint64_t seed, const Limits& limits, Direction direction = {});

    /// Brings the story to the start of `minute`, playing further than before if need be. Returns false if the story
    /// is over before that, starts after it, or is cancelled.
    bool seek(Minute minute);
    /// Plays the minute that the story stands at. Returns false if that is cancelled.
    bool play_minute(Observer* observer = nullptr);
    /// The story as it stood at the furthest point reached; null if getting back there is cancelled.
    const Story* at_end();

    /// Answers the question at which the recording ends, so that its minute can be played on.
    void answer(Decision choice);

    // Each gives a story of its own, which stands at that point or not long before it.
    Story fork_before_choice(std::uint32_t number);
    Story fork_before_minute(Minute minute);

    /// The story at wherever it was last brought to.
    [[nodiscard]] Story& story() { return story_; }

    // All of these describe the whole recording.
    /// That of its outset, or else 0. What came before can be read, but not played again.
    [[nodiscard]] Minute first_minute() const { return checkpoints_.front().situation.now; }
    [[nodiscard]] Page pages_of_outset() const { return checkpoints_.front().mark.pages; }
    [[nodiscard]] Minute minutes() const { return minutes_; }
    [[nodiscard]] bool is_over() const { return over_; }
    [[nodiscard]] const std::optional<Stop>& stop() const { return stop_; }
    [[nodiscard]] const std::shared_ptr<const Question>& question() const { return question_; }
    [[nodiscard]] const std::string& ending_name() const { return ending_name_; }
    [[nodiscard]] const std::map<ScriptId, Failure>& failures();
    [[nodiscard]] const std::vector<Absence>& absences() const { return absences_; }
    [[nodiscard]] const Historybook& history();

private:
    Story fork_at_last(const std::function<bool(const Situation&)>& is_early);
    void note_new_minute();
    void note_absences(Minute minute);
    void keep_checkpoint();
    void keep_record();

    Story story_;
    Minute minutes_ = 0;
    bool over_ = false;
    std::optional<Stop> stop_;
    std::shared_ptr<const Question> question_;
    std::string ending_name_;
    std::vector<Absence> absences_;
    /// For each actor, the place of an absence that has not ended.
    std::map<ThingId, std::size_t> absent_;

    /// The record lags behind while the story plays on, and catches up before anything reads it or the story goes back.
    Historybook history_;
    std::map<ScriptId, Failure> failures_;
    Historybook::Mark mark_;
    bool lags_ = false;

    std::vector<Checkpoint> checkpoints_;
    /// The start of the minute last watched, since a watched minute is soon watched again.
    std::optional<Checkpoint> latest_;
    std::uint64_t checkpoint_gap_ = 2048;
};

} // namespace dramaturg
