#include "core/engine/crossroads.h"

namespace dramaturg {
namespace {

/// One turn of events, and what its futures have come to.
struct Road {
    std::uint64_t turn = 0;
    /// 0 for the one that the story would take by itself.
    std::uint32_t luck = 0;
    Futures::Worth sums = {};
    double total = 0;
};

std::vector<Road> find_roads(Futures& futures, const Nudge& as_it_is, std::uint32_t tries, std::int64_t budget) {
    constexpr std::size_t most_roads = 5;
    constexpr std::uint32_t tries_at_a_crossroads = 20;
    std::vector<Road> roads{{futures.turn_of_events(as_it_is, 0)}};
    for (std::uint32_t tried = 0; tried < tries && roads.size() < most_roads && futures.work() < budget; ++tried) {
        const std::uint32_t luck = new_luck(as_it_is, tried, false);
        if (const std::uint64_t turn = futures.turn_of_events(as_it_is, luck);
            std::ranges::count(roads, turn, &Road::turn) == 0) {
            roads.push_back({turn, luck});
            tries = std::max(tries, tries_at_a_crossroads);
        }
    }
    return roads;
}

/// Plays each road with the same imagined player. Gives the widest gap between two.
double play_roads(Futures& futures, const Nudge& as_it_is, std::uint32_t player, std::vector<Road>& roads) {
    std::vector<double> totals;
    totals.reserve(roads.size());
    for (Road& road : roads) {
        const Futures::Worth worth = futures.play(as_it_is, player, Futures::horizon, road.luck)
                                         .value_or(Futures::Worth(futures.open_aims().size()));
        add_to(road.sums, worth);
        road.total += totals.emplace_back(sum_of(worth));
    }
    return std::ranges::max(totals) - std::ranges::min(totals);
}

} // namespace

std::optional<Nudge> choose_at_crossroads(Futures& futures, const Nudge& as_it_is, std::uint32_t tries,
                                          std::int64_t budget) {
    constexpr std::uint32_t enough_to_see_no_difference = 10;
    constexpr double slight = 0.02;
    constexpr double lead_that_decides = 1.4;
    const std::uint32_t most_players = futures.has_player() ? 32 : 1;
    std::vector<Road> roads = find_roads(futures, as_it_is, tries, budget);
    // The sums of the road that the story would take, and of the leader, for as long as the first was played.
    std::pair<Futures::Worth, Futures::Worth> compared;
    double widest_gap = 0;
    for (std::uint32_t players = 1; roads.size() > 1 && players <= most_players && futures.work() < budget; ++players) {
        widest_gap = std::max(widest_gap, play_roads(futures, as_it_is, players, roads));
        const Road& leader = *std::ranges::max_element(roads, {}, &Road::total);
        if (roads[0].luck == 0) {
            compared = {roads[0].sums, leader.sums};
        }
        const double least = leader.total - (widest_gap * std::sqrt(players) * lead_that_decides) - no_difference;
        std::erase_if(roads, [&](const Road& road) { return road.total < least; });
        if (players >= enough_to_see_no_difference && widest_gap < slight * futures.all_at_stake()) {
            break;
        }
    }
    const Road& best = *std::ranges::max_element(roads, {}, &Road::total);
    if (best.luck == 0) {
        return std::nullopt;
    }
    return Nudge{as_it_is.minute, as_it_is.choices, best.luck,
                 futures.aim_that_gains(compared.first, compared.second).first_id()};
}

} // namespace dramaturg
