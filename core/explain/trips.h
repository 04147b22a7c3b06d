#pragma once

#include "core/state/historybook.h"

// Events on their routes, for a reader.
namespace dramaturg {

/// "Jump 2: the quay", and under that any more that there is to say.
struct HopWords {
    std::string title;
    std::string detail = {};
};

/// For the newest of the first `count` hops of a history.
HopWords describe_hop(const World& world, const Historybook& history, std::uint32_t count);

/// Whether it landed elsewhere than it was sent.
bool went_astray(const Historybook& history, Page page);

/// How far an event has come, for drawing on a map.
struct TripSoFar {
    std::vector<ThingId> path;
    /// The stages that it means to come to, after the last of the path.
    std::vector<ThingId> ahead;
    /// What it meant to come to before it was last turned aside, from where that happened.
    std::vector<ThingId> given_up;
    std::vector<std::pair<ThingId, ThingId>> closed;
    ThingId goal;
    /// Its newest hop.
    Hop::What what = Hop::What::sets_out;
};

/// By the first `count` hops of a history. The path is empty if the event has none among them.
TripSoFar trace_trip(const Historybook& history, Page page, std::uint32_t count);

} // namespace dramaturg
