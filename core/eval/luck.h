#pragma once

#include "core/world/world.h"

namespace dramaturg {

/// The story's random draws. Each depends only on the seed, the minute, the actor, what it is for and how many such
/// draws came before it in that minute, so an edit in one place leaves the draws elsewhere alone.
class Luck {
public:
    /// An actor's draws so far in this minute.
    class Counts {
    public:
        void add(std::uint64_t key) { latest_.push_back(key); }
        void add(std::span<const std::uint64_t> keys) {
            for (const std::uint64_t key : keys) {
                add(key);
            }
        }
        [[nodiscard]] std::size_t total() const { return tallied_ + latest_.size(); }
        /// The keys of those after the first so many; nothing if they are too far back.
        [[nodiscard]] std::optional<std::span<const std::uint64_t>> after(std::size_t first) const {
            return first < tallied_ ? std::nullopt : std::optional(std::span(latest_).subspan(first - tallied_));
        }
        /// None of them may have been looked at.
        void take_back_after(std::size_t first) { latest_.resize(first - tallied_); }
        void clear() {
            latest_.clear();
            tallies_.clear();
            tallied_ = 0;
        }

    private:
        using Tally = std::pair<std::uint64_t, std::uint64_t>;

        friend Luck;

        std::uint64_t of(std::uint64_t key);
        void tally_latest();

        std::vector<std::uint64_t> latest_;
        /// Of the rest, sorted by key.
        std::vector<Tally> tallies_;
        std::size_t tallied_ = 0;
    };

    Luck(const World& world, std::uint64_t seed) : world_(&world), seed_(seed), counts_(world.all(Sort::actor).last) {}

    /// A game's call between two minutes has luck of its own, by its `moment`.
    void start_minute(Minute minute, std::uint32_t moment = 0);
    /// The director's choice, for the rest of the minute. With 0 the luck is the seed's own.
    void salt(std::uint32_t salt);
    /// `key` comes from `luck_key`.
    std::uint64_t draw(ThingId actor, std::uint64_t key) {
        pass(actor, key);
        return last_drawn(actor, key);
    }
    /// Counts a draw without looking at it, which is much quicker.
    void pass(ThingId actor, std::uint64_t key) { counts_[actor.index].add(key); }
    /// The latest of an actor's draws with that key. There must be one.
    std::uint64_t last_drawn(ThingId actor, std::uint64_t key) { return last_drawn(minute_hash_, actor, key); }
    /// For a player who chooses at random. No salt changes it.
    std::uint64_t draw_for_player(ThingId player);
    /// From the next `start_minute` on, the player's draws are those of somebody else. `who` is not 0.
    void imagine_player(std::uint64_t who) { imagined_player_ = who; }
    [[nodiscard]] bool imagines_player() const { return imagined_player_ != 0; }

    /// With a copy of them, something can be worked out again with the same luck.
    Counts& counts(ThingId actor) { return counts_[actor.index]; }

private:
    std::uint64_t last_drawn(std::uint64_t minute_hash, ThingId actor, std::uint64_t key);

    const World* world_;
    std::uint64_t seed_;
    std::uint64_t imagined_player_ = 0;
    std::uint64_t unsalted_hash_ = 0;
    std::uint64_t minute_hash_ = 0;
    std::uint64_t players_hash_ = 0;
    std::vector<Counts> counts_;
};

/// The bits of a draw that its `fraction` is made of. They compare as the fractions do.
constexpr std::uint64_t fraction_bits(std::uint64_t draw) { return draw >> 11U; }

/// A draw as a number in [0, 1).
constexpr double fraction(std::uint64_t draw) { return static_cast<double>(fraction_bits(draw)) * 0x1p-53; }

/// A draw as a whole number below `count`.
constexpr std::size_t below(std::size_t count, std::uint64_t draw) {
    return static_cast<std::size_t>(fraction(draw) * static_cast<double>(count));
}

/// Whether a roll from 0 up to 100, which may have been `fixed`, is below `percent`.
constexpr bool comes_up(double percent, std::uint64_t draw, std::optional<int> fixed = std::nullopt) {
    return (fixed ? *fixed : 100 * fraction(draw)) < percent;
}

/// A runner's time in a race that each wins in proportion to their weight. Sorting by it gives a weighted random order.
double race_time(double weight, std::uint64_t draw);

/// Whether a draw gives a lower time than a higher one, for runners of the same weight. The logarithm is out by less
/// than a part in 2^29.
constexpr bool is_surely_quicker(double weight, std::uint64_t draw, std::uint64_t higher) {
    return weight > 1e-300 && (higher - draw) >> 38U != 0;
}

} // namespace dramaturg
