#pragma once

#include "core/state/state.h"

namespace dramaturg {

/// Somebody between two stages.
struct Journey {
    ThingId from;
    ThingId to;
    Minute left = 0;
    Minute due = 0;
};

/// An actor as the stage map shows them.
struct Figure {
    ThingId actor;
    ThingId stage;
    bool active = true;
    bool conscious = true;
    ThingId spying_on;
    std::optional<Journey> journey;
    /// What they are still busy with, if it is an event of their own.
    VerbId doing;
    std::vector<ThingId> carrying;
    /// "spying on Tobin", "busy until 44"; empty for somebody who is simply there.
    std::string status;
};

/// Where everybody and everything is.
struct Scene {
    struct Place {
        ThingId stage;
        bool open = true;
        std::vector<ThingId> actors;
        /// Those in play that nobody carries.
        std::vector<ThingId> props;
    };

    /// One for each actor, Fate included, by id.
    std::vector<Figure> figures;
    /// One for each stage; the first is nowhere, which holds the inactive too, but not travellers.
    std::vector<Place> places;
    /// For each thing that bears any statuses: their instances, oldest first.
    std::map<ThingId, std::vector<StatusInstance>> statuses;
};

/// `pages` is how much of `history` had happened.
Scene set_scene(const World& world, const Situation& situation, const Historybook& history, Page pages);

/// "at the quay", "on the way to the market", "spying on Tobin".
std::string describe_whereabouts(const World& world, const Situation& situation, ThingId actor);

/// Why an actor cannot take a turn now; empty if they can.
std::string why_skipped(const Situation& situation, ThingId actor);

} // namespace dramaturg
