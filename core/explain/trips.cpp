#include "core/explain/trips.h"

#include "core/prose/words.h"

#include <fmt/format.h>

namespace dramaturg {

HopWords describe_hop(const World& world, const Historybook& history, std::uint32_t count) {
    const Hop& hop = history.hops()[count - 1];
    const TripSoFar trip = trace_trip(history, hop.page, count);
    const auto name = [&](ThingId stage) { return stage ? world.things[stage].name : ""; };
    const std::string here = name(hop.stage);
    const std::string other = name(hop.other);
    const std::string length = counted(trip.path.size() + trip.ahead.size(), "jump");
    const std::string way = trip.ahead.empty()
                                ? ""
                                : fmt::format("{} → {}, which makes {}.", here,
                                              fmt::join(trip.ahead | std::views::transform(name), " → "), length);
    const std::string new_way = way.empty() ? "" : " The new way: " + way;
    switch (hop.what) {
    case Hop::What::sets_out:
        return {fmt::format("Sets out from {} for {}", here, other), way.empty() ? "" : "The planned way: " + way};
    case Hop::What::jumps: return {fmt::format("Jump {}: {}", trip.path.size(), here)};
    case Hop::What::detours:
        return {fmt::format("Detour at {}, towards {}", here, other), "That connection closes behind it." + new_way};
    case Hop::What::is_blocked:
        return {fmt::format("Blocked at {}", here),
                fmt::format("The connection to {} is closed to it.{}", other, new_way)};
    case Hop::What::keeps_on:
        return {fmt::format("No detour at {}", here), fmt::format("No open connection leads to {}.", other)};
    case Hop::What::lands: return {"Lands on " + here, "That is where it was sent."};
    case Hop::What::lands_short:
        return {"Lands on " + here, fmt::format("It has made the {} first planned, and never comes to {}.",
                                                counted(trip.path.size(), "jump"), other)};
    case Hop::What::has_no_way: return {"Fizzles at " + here, fmt::format("No open way leads to {}.", other)};
    case Hop::What::is_too_long:
        return {"Fizzles at " + here,
                fmt::format("The way takes {}, and the limit is {}.", length, world.show(hop.plan))};
    case Hop::What::is_stopped: break;
    }
    return {"Stopped at " + here, "What the route’s script found there ends it."};
}

bool went_astray(const Historybook& history, Page page) {
    return std::ranges::count(history.hops(page), Hop::What::lands_short, &Hop::what) > 0;
}

TripSoFar trace_trip(const Historybook& history, Page page, std::uint32_t count) {
    TripSoFar trip;
    for (const Hop& hop : history.hops(page, count)) {
        trip.what = hop.what;
        trip.goal = hop.what == Hop::What::sets_out ? hop.other : trip.goal;
        if (hop.what <= Hop::What::jumps) {
            trip.path.push_back(hop.stage);
            trip.ahead.erase(trip.ahead.begin(), trip.ahead.begin() + (trip.ahead.empty() ? 0 : 1));
        }
        if (hop.what == Hop::What::detours || hop.what == Hop::What::is_blocked) {
            trip.closed.emplace_back(hop.stage, hop.other);
            trip.given_up = std::exchange(trip.ahead, {});
            trip.given_up.insert(trip.given_up.begin(), hop.stage);
        }
        if (hop.plan.is(Value::Kind::list)) {
            std::ranges::transform(hop.plan.list(), std::back_inserter(trip.ahead), &Value::thing);
        }
    }
    return trip;
}

} // namespace dramaturg
