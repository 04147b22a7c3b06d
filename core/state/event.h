#pragma once

#include "core/world/ids.h"
#include "core/world/world.h"

#include <string>
#include <string_view>

namespace dramaturg {

using PlanId = std::uint64_t;

/// How a plan came to be. Saved games hold the numbers of this and of the other enums here.
enum class Origin : std::uint8_t {
    script,
    option,
    repeat,
    travel,
    urge,
    lexicon,
    occurrence,
    at_once,
    player,
    forced,
    scheme,
    storyboard,
    claim,
    backstory,
    game,
    director
};

struct Cause {
    enum class Kind : std::uint8_t { reaction, heard, about, enabled, followed, learned };
    /// In the order in which an event lists them.
    static constexpr std::array kinds{Kind::reaction, Kind::heard,   Kind::about,
                                      Kind::followed, Kind::enabled, Kind::learned};
    /// An event keeps the newest so many `learned` causes.
    static constexpr std::size_t most_learned = 100;

    Page page = 0;
    Kind kind = Kind::reaction;
};

constexpr std::string_view name_of(Cause::Kind kind) {
    switch (kind) {
    case Cause::Kind::reaction: return "reaction";
    case Cause::Kind::heard: return "heard";
    case Cause::Kind::about: return "about";
    case Cause::Kind::enabled: return "enabled";
    case Cause::Kind::followed: return "followed";
    case Cause::Kind::learned: return "learned";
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
    /// If it is a scheme's step: the number, from 1, of the note of that scheme's launch.
    std::uint32_t scheme = 0;

    /// Whether it is a lie, and never happened.
    [[nodiscard]] bool is_claim() const { return origin == Origin::claim; }
    /// False for a lie, and for the backstory.
    [[nodiscard]] bool was_performed() const { return origin != Origin::claim && origin != Origin::backstory; }

    [[nodiscard]] std::string_view outcome(const World& world) const {
        return failed ? std::string_view(world.outcomes[failure]) : "done";
    }
};

/// A change in what an actor knows of an event, other than by witnessing it.
struct Hearing {
    /// `taught` is by `learn`, and `reminded` is hearing again of what is known.
    enum class How : std::uint8_t { heard, read, taught, reminded, forgot };

    ThingId actor;
    Page page = 0;
    /// The event through which it came; 0 if there is none.
    Page telling = 0;
    How how = How::heard;
    Minute minute = 0;
    /// The Historybook sets it to its `newest_deed`.
    Page after = 0;

    [[nodiscard]] bool is_news() const { return how <= How::taught; }
};

/// An actor begins or ceases to spy.
struct Spying {
    ThingId actor;
    /// It holds for the pages after this.
    Page after = 0;
    bool begins = true;
};

/// A turn in the life of a scheme, or of a verb's behaviour.
struct SchemeNote {
    enum class What : std::uint8_t { queued, launched, succeeded, failed, abandoned, expired, withdrawn, interrupted };
    /// What interrupts a behaviour.
    enum class Upset : std::uint8_t { none, not_awake, called_away, audience, requirement };

    PlanId id = 0;
    VerbId scheme;
    ThingId subject;
    What what = What::queued;
    Minute minute = 0;
    Minute queued = 0;
    /// The number, from 1, of the note of the launch of the scheme whose step it is; otherwise 0.
    std::uint32_t parent = 0;
    /// For a failure: the place of the step that failed last.
    std::uint32_t step = 0;
    /// For an interruption: its cause, and whom or which requirement that concerns.
    Upset upset = Upset::none;
    ThingId who = {};
    std::uint32_t requirement = 0;
};

constexpr std::string_view name_of(SchemeNote::What what) {
    return std::array<std::string_view, 8>{"queued",    "launched", "succeeded", "failed",
                                           "abandoned", "expired",  "withdrawn", "interrupted"}
        .at(static_cast<std::size_t>(what));
}

/// An instance of a status is given, or goes.
struct StatusNote {
    enum class What : std::uint8_t { given, removed, lapsed };

    Value instance;
    What what = What::given;
    Minute minute = 0;
};

/// One step of an event along its route.
struct Hop {
    enum class What : std::uint8_t {
        sets_out,
        jumps,
        detours,
        is_blocked,
        /// A detour towards a stage that cannot be stepped to.
        keeps_on,
        // The last of a route is one of these, which `is_stopped` may follow.
        lands,
        lands_short,
        has_no_way,
        is_too_long,
        is_stopped,
    };

    Page page = 0;
    What what = What::sets_out;
    ThingId stage;
    /// The goal of `sets_out` and `lands_short`, or the neighbour that a detour or a block concerns.
    ThingId other = {};
    /// Where the way is planned or planned anew: the list of the stages still to come. For `is_too_long`, the limit.
    Value plan = {};
};

/// A line from `say`, or of a verb's dialogue.
struct Line {
    /// The newest page, lies aside, when it was said.
    Page after = 0;
    /// False for a line from the opening or a phase's script, which belongs to no event.
    bool of_event = true;
    Minute minute = 0;
    std::string text = {};
    /// As the player reads it, if that differs.
    std::string for_player = {};
    /// For the echo of a typed command: the number, from 1, of that choice; `never` if it was made before the game was
    /// saved.
    std::uint32_t choice = 0;
    /// Empty for the engine's own.
    std::string id = {};
    /// For dialogue: who says it, and their words alone.
    ThingId speaker = {};
    std::string words = {};
};

} // namespace dramaturg
