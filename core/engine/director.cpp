#include "core/engine/director.h"

#include "core/engine/futures.h"
#include "core/syntax/hash.h"

#include <numeric>

namespace dramaturg {
namespace {

/// The most work that the director can have in hand, which bounds a player's wait.
constexpr std::int64_t most_savings = 30'000;
/// A difference in worth that is less than this comes of rounding.
constexpr double no_difference = 1e-9;

double sum_of(const Futures::Worth& worth) { return std::accumulate(worth.begin(), worth.end(), 0.0); }

/// One way to go on, and what its futures have come to.
struct Trial {
    Nudge nudge;
    double cost = 0;
    Futures::Worth sums = {};
    std::uint32_t futures = 0;

    [[nodiscard]] double mean() const { return (sum_of(sums) / futures) - cost; }
};

/// One look ahead. Other luck is taken only if it does better than the story would as it is.
class Audition {
public:
    Audition(const World& world, Futures& futures, Nudge as_it_is, std::int64_t budget)
        : world_(world), futures_(futures), budget_(budget), players_(futures.has_player() ? 2 : 1),
          best_{std::move(as_it_is)} {
        for (const AimId id : futures.open_aims()) {
            all_met_ += world.aims[id].weight;
            nothing_happens_ += world.aims[id].is_against() ? world.aims[id].weight : 0;
        }
    }

    Nudge run() {
        const double soon = glance(best_.nudge).value_or(nothing_happens_);
        const bool is_in_sight = std::abs(soon - nothing_happens_) > no_difference;
        // If the last step that is in sight comes at once, there may be no later chance to lead on from it.
        const bool is_urgent = (is_in_sight && std::abs(soon - glance(best_.nudge, 0).value_or(0)) < no_difference) ||
                               would_a_move_help(soon);
        const bool is_pressing = is_in_sight || is_urgent;
        if (!is_urgent && budget_ < most_savings * 2 / 3) {
            return best_.nudge;
        }
        while (best_.futures < players_) {
            add_future(best_);
        }
        const Trial standing = best_;
        if (!is_pressing ||
            !try_for_now(standing.nudge, soon,
                         is_urgent ? std::max(budget_ / 3, std::min(budget_, most_savings / 4)) : budget_ / 4)) {
            try_for_later(standing.nudge, is_urgent ? budget_ : budget_ - in_reserve);
        }
        if (best_.nudge != standing.nudge) {
            best_.nudge.aim = world_.aims[aim_that_gains(standing)].first_id();
        }
        return best_.nudge;
    }

    /// Whether every future of the luck that it has chosen met every aim.
    [[nodiscard]] bool is_assured() const {
        return best_.futures > 0 && best_.mean() + best_.cost >= all_met_ - no_difference;
    }

private:
    static constexpr std::uint32_t most_tries = 400;
    /// The work that is kept in hand for a step that comes up suddenly.
    static constexpr std::int64_t in_reserve = most_savings / 4;

    /// The worth of the next few minutes.
    std::optional<double> glance(const Nudge& nudge, Minute most = never) {
        const std::optional<Futures::Worth> worth = futures_.play(nudge, 0, std::min(most, futures_.few_minutes()));
        return worth ? std::optional(sum_of(*worth)) : std::nullopt;
    }

    /// Every other one has a move, if there are any. Each move is tried first with the luck as it is.
    Trial next_trial(const Nudge& as_it_is, std::uint32_t tried) {
        Trial trial{as_it_is};
        trial.nudge.luck =
            1 + static_cast<std::uint32_t>(fold(static_cast<std::uint64_t>(as_it_is.minute), ++drawn_) % (never - 1));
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
            trial.sums.resize(worth->size());
            std::ranges::transform(*worth, trial.sums, trial.sums.begin(), std::plus());
            ++trial.futures;
        }
        return worth.has_value();
    }

    [[nodiscard]] AimId aim_that_gains(const Trial& standing) const {
        const auto gain = [&](std::size_t place) {
            return (best_.sums[place] / best_.futures) - (standing.sums[place] / standing.futures);
        };
        return futures_.open_aims()[std::ranges::max(std::views::iota(std::size_t{0}, best_.sums.size()), {}, gain)];
    }

    const World& world_;
    Futures& futures_;
    std::int64_t budget_;
    /// How many imagined players a trial must satisfy.
    std::uint32_t players_;
    Trial best_;
    double all_met_ = 0;
    double nothing_happens_ = 0;
    std::uint32_t drawn_ = 0;
};

/// The work that it earns. Where the player is asked, nearly all comes with their choices, so that a long wait is not a
/// slow one. Early on there is more, since most is open then.
struct Wages {
    explicit Wages(const Engine& engine) {
        constexpr std::int64_t least_for_a_choice = 7000;
        constexpr std::int64_t less_with_each_choice = 600;
        constexpr std::int64_t while_waiting = 400;
        constexpr std::int64_t unplayed = 6000;
        constexpr std::int64_t patience = 100;
        const std::vector<Nudge>& nudges = engine.direction->steering.nudges;
        const auto changed =
            std::ranges::find_if(nudges.rbegin(), nudges.rend(), [](const Nudge& one) { return !one.aim.empty(); });
        const Minute fruitless = engine.state.now - (changed == nudges.rend() ? 0 : changed->minute);
        const bool asks = engine.player && !engine.is_driven();
        by_minute = asks ? while_waiting : std::max<std::int64_t>(unplayed * patience / (patience + fruitless), 1);
        by_choice = std::max(least_for_a_choice, most_savings - (less_with_each_choice * engine.choices_made()));
        is_by_choice = asks;
    }

    std::int64_t by_minute = 0;
    std::int64_t by_choice = 0;
    bool is_by_choice = false;
};

/// With no aim open it looks seldom, but in time for one whose span is to come.
Minute rest_without_aims(const Engine& engine) {
    constexpr Minute least = 60;
    Minute rest = std::max(least, engine.state.now / 2);
    for (const Aim& aim : engine.world.aims) {
        const Minute opens = aim.from - Futures::horizon + 1 - engine.state.now;
        rest = aim.is_active && opens > 0 ? std::min(rest, opens) : rest;
    }
    return rest;
}

} // namespace

void direct(Engine& engine) {
    std::vector<Nudge>& nudges = engine.direction->steering.nudges;
    const Minute now = engine.state.now;
    if (!engine.world.is_directed ||
        (!nudges.empty() && now < std::max(nudges.back().next, nudges.back().minute + 1))) {
        return;
    }
    constexpr std::int64_t least_to_look = most_savings / 30;
    const Nudge last = nudges.empty() ? Nudge{.minute = now, .savings = most_savings} : nudges.back();
    const Wages wages(engine);
    const std::int64_t choices = std::max<std::int64_t>(std::int64_t{engine.choices_made()} - last.choices, 0);
    std::int64_t savings =
        std::min(most_savings, last.savings + ((now - last.minute) * wages.by_minute) + (choices * wages.by_choice));
    Nudge nudge{now, engine.choices_made(), last.luck};
    std::int64_t rest = 1;
    if (savings >= least_to_look) {
        Futures futures(engine, most_savings / 8);
        if (futures.open_aims().empty()) {
            rest = rest_without_aims(engine);
        } else {
            constexpr Minute rest_when_assured = 4;
            Audition audition(engine.world, futures, nudge, savings);
            nudge = audition.run();
            rest = audition.is_assured() ? rest_when_assured : 1;
        }
        savings -= futures.work();
    }
    if (!wages.is_by_choice) {
        rest = std::max(rest, (least_to_look - savings + wages.by_minute - 1) / wages.by_minute);
    }
    nudge.savings = static_cast<std::uint32_t>(std::max<std::int64_t>(savings, 0));
    nudge.next = static_cast<Minute>(std::min<std::int64_t>(now + rest, never));
    nudges.push_back(std::move(nudge));
}

} // namespace dramaturg
