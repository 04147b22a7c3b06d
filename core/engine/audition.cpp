#include "core/engine/audition.h"

namespace dramaturg {
namespace {

/// One way to go on, and what its futures have come to.
struct Trial {
    Nudge nudge;
    double cost = 0;
    Futures::Worth sums = {};
    std::uint32_t futures = 0;

    [[nodiscard]] double mean() const { return (sum_of(sums) / futures) - cost; }
    [[nodiscard]] Futures::Worth means() const {
        Futures::Worth worth = sums;
        std::ranges::for_each(worth, [this](double& one) { one /= futures; });
        return worth;
    }
};

/// One look ahead. Other luck is taken only if it does better than the story would as it is.
class Audition {
public:
    Audition(const World& world, Futures& futures, Nudge as_it_is, Allowance allowance)
        : world_(world), futures_(futures), allowance_(allowance), players_(futures.has_player() ? 2 : 1),
          best_{std::move(as_it_is)} {
        for (const AimId id : futures.open_aims()) {
            nothing_happens_ += world.aims[id].is_against() ? world.aims[id].weight : 0;
        }
    }

    Nudge run() {
        const double soon = glance(best_.nudge).value_or(nothing_happens_);
        const bool is_in_sight = std::abs(soon - nothing_happens_) > no_difference;
        // If the last step that is in sight comes at once, there may be no later chance to lead on from it.
        is_urgent_ = (is_in_sight && std::abs(soon - glance(best_.nudge, 0).value_or(0)) < no_difference) ||
                     would_a_move_help(soon);
        const bool is_pressing = is_in_sight || is_urgent_;
        const std::int64_t budget = is_urgent_ ? allowance_.in_need : allowance_.at_leisure;
        if (budget <= futures_.work()) {
            return best_.nudge;
        }
        while (best_.futures < players_) {
            add_future(best_);
        }
        const Trial standing = best_;
        if (!is_pressing || !try_for_now(standing.nudge, soon, futures_.work() + (budget / (is_urgent_ ? 2 : 4)))) {
            try_for_later(standing.nudge, budget);
        }
        if (best_.nudge != standing.nudge) {
            is_urgent_ = false;
            best_.nudge.aim = futures_.aim_that_gains(standing.means(), best_.means()).first_id();
        }
        return best_.nudge;
    }

    /// Whether every future of the luck that it has chosen met every aim.
    [[nodiscard]] bool is_assured() const {
        return best_.futures > 0 && best_.mean() + best_.cost >= futures_.all_at_stake() - no_difference;
    }

    [[nodiscard]] bool is_urgent() const { return is_urgent_; }

private:
    static constexpr std::uint32_t most_tries = 400;

    /// The worth of the next few minutes.
    std::optional<double> glance(const Nudge& nudge, Minute most = never) {
        const std::optional<Futures::Worth> worth = futures_.play(nudge, 0, std::min(most, futures_.few_minutes()));
        return worth ? std::optional(sum_of(*worth)) : std::nullopt;
    }

    /// Every other one has a move, if there are any. Each move is tried first with the luck as it is.
    Trial next_trial(const Nudge& as_it_is, std::uint32_t tried) {
        Trial trial{as_it_is};
        trial.nudge.luck = new_luck(as_it_is, ++drawn_, true);
        if (const std::vector<DirectorsMove>& moves = world_.moves; !moves.empty() && tried % 2 == 1) {
            const DirectorsMove& move = moves[(static_cast<std::size_t>(as_it_is.minute) + (tried / 2)) % moves.size()];
            trial.nudge.move = world_.verbs[move.verb].first_id();
            trial.nudge.luck = tried / 2 < moves.size() ? as_it_is.luck : trial.nudge.luck;
            trial.cost = move.cost;
        }
        return trial;
    }

    /// Of a great many moves it tries a few in turn.
    bool would_a_move_help(double to_beat) {
        constexpr std::size_t most = 4;
        for (std::uint32_t move = 0; move < std::min(world_.moves.size(), most); ++move) {
            if (const Trial trial = next_trial(best_.nudge, (2 * move) + 1);
                glance(trial.nudge).value_or(0) - trial.cost > to_beat + no_difference) {
                return true;
            }
        }
        return false;
    }

    /// Many short futures, of which only the promising are played out. Tells whether one was better.
    bool try_for_now(const Nudge& as_it_is, double to_beat, std::int64_t budget) {
        for (std::uint32_t tried = 0; tried < most_tries / 4 && futures_.work() < budget && !is_assured(); ++tried) {
            if (Trial trial = next_trial(as_it_is, tried);
                glance(trial.nudge).value_or(0) - trial.cost > to_beat + no_difference && challenge(std::move(trial))) {
                return true;
            }
        }
        return false;
    }

    /// Whole futures.
    void try_for_later(const Nudge& as_it_is, std::int64_t budget) {
        constexpr std::uint32_t most_players = 6;
        for (std::uint32_t tried = 0; tried < most_tries && futures_.work() < budget; ++tried) {
            if (is_assured() && futures_.has_player() && players_ < most_players) {
                ++players_;
                add_future(best_);
            } else if (is_assured() && best_.cost == 0) {
                return;
            } else {
                challenge(next_trial(as_it_is, tried));
            }
        }
    }

    /// A trial is dropped as soon as it falls behind. Tells whether it has become the best.
    bool challenge(Trial trial) {
        while (trial.futures < players_) {
            if (!add_future(trial) || trial.mean() <= best_.mean() + no_difference) {
                return false;
            }
        }
        best_ = std::move(trial);
        return true;
    }

    bool add_future(Trial& trial) {
        const std::optional<Futures::Worth> worth = futures_.play(trial.nudge, trial.futures);
        if (worth) {
            add_to(trial.sums, *worth);
            ++trial.futures;
        }
        return worth.has_value();
    }

    const World& world_;
    Futures& futures_;
    Allowance allowance_;
    /// How many imagined players a trial must satisfy.
    std::uint32_t players_;
    Trial best_;
    double nothing_happens_ = 0;
    std::uint32_t drawn_ = 0;
    bool is_urgent_ = false;
};

} // namespace

Auditioned audition(const World& world, Futures& futures, Nudge as_it_is, Allowance allowance) {
    Audition look(world, futures, std::move(as_it_is), allowance);
    return {look.run(), look.is_assured(), look.is_urgent()};
}

} // namespace dramaturg
