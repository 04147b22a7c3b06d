#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Plays what might come of a story that stands before a minute or at a question, and judges that by the world's aims.
class Futures {
public:
    /// How many minutes ahead it looks.
    static constexpr Minute horizon = 240;

    /// For each open aim, by its weight: all of it if it is met, and a part for getting some of the way.
    using Worth = std::vector<double>;

    /// No future takes much more work than `most_work`. `answer` is what the player has just said to a question.
    Futures(const Engine& engine, std::int64_t most_work, std::optional<Decision> answer = std::nullopt);

    /// The active aims on which the next minutes can have any bearing.
    [[nodiscard]] const std::vector<AimId>& open_aims() const { return open_; }
    /// Their weights together.
    [[nodiscard]] double all_at_stake() const;
    /// Whether the same luck can come to different things.
    [[nodiscard]] bool has_player() const { return engine_.player && !engine_.is_driven(); }
    /// As many as cost next to nothing.
    [[nodiscard]] Minute few_minutes() const;
    /// Plays one with a nudge, in which the player with a number chooses at random. Nothing if its move cannot be made.
    /// `first_luck`, unless it is 0, is that of this minute alone.
    std::optional<Worth> play(const Nudge& nudge, std::uint32_t player, Minute minutes = horizon,
                              std::uint32_t first_luck = 0);
    /// A hash of who does, changes and plans what in this minute, until the player is asked.
    std::uint64_t turn_of_events(const Nudge& nudge, std::uint32_t first_luck);
    /// The open aim that is worth more in one future by the most.
    [[nodiscard]] const Aim& aim_that_gains(const Worth& from, const Worth& to) const;
    /// So far. It is about one for an actor's turn, and is the same on every machine and in every language.
    [[nodiscard]] std::int64_t work() const { return work_; }

private:
    [[nodiscard]] std::int64_t cost_of_sifting() const;
    void set_out(Engine& future, const Nudge& nudge, std::uint32_t first_luck);
    bool play_next_minute(Engine& future);

    const Engine& engine_;
    std::int64_t most_work_;
    std::vector<AimId> open_;
    Minute last_minute_ = 0;
    /// It has none of the game's calls or the what-ifs, and of the player's choices only the one just made.
    std::shared_ptr<Direction> direction_;
    std::shared_ptr<GameAnswers> answers_ = std::make_shared<GameAnswers>();
    std::int64_t work_ = 0;
};

/// A difference in worth that is less than this comes of rounding.
inline constexpr double no_difference = 1e-9;

double sum_of(const Futures::Worth& worth);
void add_to(Futures::Worth& sums, const Futures::Worth& worth);

/// The `number`th new salt of a look. One that is to last is odd, and one for a single minute is even.
std::uint32_t new_luck(const Nudge& look, std::uint32_t number, bool lasts);

} // namespace dramaturg
