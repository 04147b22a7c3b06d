#pragma once

#include "core/state/planlist.h"

namespace dramaturg {

/// What a `queue` statement or an option asks for. The engine makes a plan of it. That of an `obey` has no verb, and
/// its cast is the subject and the command.
struct QueueRequest {
    VerbId verb;
    Cast cast;
    std::optional<double> after = std::nullopt;
    std::optional<double> within = std::nullopt;
    double priority = 0;
    double repeats = 0;
    bool from_cause = false;
    bool urgent = false;
    std::shared_ptr<const Proviso> unless = nullptr;
    /// Whether it comes from `perform`.
    bool at_once = false;
};

/// What a route's script asks of the event that it carries.
struct Swerve {
    /// `detour`, `bar` or `intercept`; `absent` for nothing.
    Op op = Op::absent;
    ThingId towards = {};
    std::uint16_t outcome = 0;
};

/// What statements ask for besides changing facts.
struct Requests {
    std::vector<QueueRequest> plans;
    /// Who learns of which event.
    std::vector<std::pair<ThingId, Page>> lessons;
    /// The engine gives each its place and time.
    std::vector<Line> lines;
    bool ends_story = false;
    bool ends_now = false;
    std::string ending;
    std::string ending_shown;
    Swerve steering;
};

} // namespace dramaturg
