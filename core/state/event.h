#pragma once

#include "core/world/ids.h"
#include "core/world/world.h"

#include <string>
#include <string_view>

namespace dramaturg {

using PlanId = std::uint64_t;

/// How a plan came to be.
enum class Origin : std::uint8_t { script, option, repeat, travel, urge, lexicon, occurrence, at_once, player, forced };

struct Cause {
    enum class Kind : std::uint8_t { reaction, heard, about, enabled };

    Page page = 0;
    Kind kind = Kind::reaction;
};

constexpr std::string_view name_of(Cause::Kind kind) {
    switch (kind) {
    case Cause::Kind::reaction: return "reaction";
    case Cause::Kind::heard: return "heard";
    case Cause::Kind::about: return "about";
    case Cause::Kind::enabled: return "enabled";
    }
    return "";
}

/// What every event has one of. The Historybook keeps its sockets, causes and witnesses beside it.
struct Event {
    PlanId id = 0;
    Minute minute = 0;
    VerbId verb;
    ThingId subject;
    ThingId stage;
    Origin origin = Origin::script;
    bool failed = false;
    /// If it failed: a place in `World::outcomes`.
    std::uint16_t failure = 0;

    [[nodiscard]] std::string_view outcome(const World& world) const {
        return failed ? std::string_view(world.outcomes[failure]) : "done";
    }
};

/// An actor learning of an event at second hand.
struct Hearing {
    ThingId actor;
    Page page = 0;
    Page telling = 0;
};

/// A line from `say`.
struct Line {
    /// The newest page when it was said.
    Page after = 0;
    /// False for a line from the opening or a phase's script, which belongs to no event.
    bool of_event = true;
    Minute minute = 0;
    std::string text;
    /// As the player reads it, if that differs.
    std::string for_player = {};
};

} // namespace dramaturg
