#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Plays what might come of a story that stands before a minute, and judges that by the world's aims.
class Futures {
public:
    /// How many minutes ahead it looks.
    static constexpr Minute horizon = 240;

    /// For each open aim, by its weight: all of it if it is met, and a part for getting some of the way.
    using Worth = std::vector<double>;

    /// No future takes much more work than `most_work`.
    Futures(const Engine& engine, std::int64_t most_work);

    /// The active aims on which the next minutes can have any bearing.
    [[nodiscard]] const std::vector<AimId>& open_aims() const { return open_; }
    /// Whether the same luck can come to different things.
    [[nodiscard]] bool has_player() const { return engine_.player && !engine_.is_driven(); }
    /// As many as cost next to nothing.
    [[nodiscard]] Minute few_minutes() const;
    /// Plays one with a nudge, in which the player with a number chooses at random. Nothing if its move cannot be made.
    std::optional<Worth> play(const Nudge& nudge, std::uint32_t player, Minute minutes = horizon);
    /// So far. It is about one for an actor's turn, and is the same on every machine and in every language.
    [[nodiscard]] std::int64_t work() const { return work_; }

private:
    [[nodiscard]] std::int64_t cost_of_sifting() const;

    const Engine& engine_;
    std::int64_t most_work_;
    std::vector<AimId> open_;
    Minute last_minute_ = 0;
    /// It has none of the player's choices, the game's calls or the what-ifs.
    std::shared_ptr<Direction> direction_;
    std::shared_ptr<GameAnswers> answers_ = std::make_shared<GameAnswers>();
    std::int64_t work_ = 0;
};

} // namespace dramaturg
