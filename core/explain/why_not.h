#pragma once

#include "core/engine/story.h"

namespace dramaturg {

/// Why did this not happen?
struct Inquiry {
    /// Empty for anybody.
    ThingId actor;
    VerbId verb;
    /// The last minute to look at.
    Minute minute = 0;
    /// Whether it asks about all the minutes up to there, and not about that one.
    bool whole_run = false;
};

/// Something that stood in the way, once or again and again.
struct Obstacle {
    /// The further down, the nearer the verb came to happening.
    enum class Kind : std::uint8_t {
        story_over,
        never_offered,
        no_urge,
        unaware,
        no_turn,
        not_planned,
        role_not_taken,
        option_closed,
        cannot,
        lost,
        not_due,
        put_off,
        waiting,
        dropped,
        expired
    };

    Kind kind = Kind::never_offered;
    std::string text;
    /// The script or test at fault, and where the world file has it. Either may be empty.
    std::string test = {};
    Pointer pointer = {};
    /// The event concerned, or 0.
    Page page = 0;
    /// The minutes in which it stood in the way; -1 if it belongs to none.
    Minute first = 0;
    Minute last = 0;
    std::uint64_t times = 1;
    /// For a role not taken: how many clauses of its condition held.
    int clauses_met = 0;
};

/// "lost", "role not taken".
std::string_view name_of(Obstacle::Kind kind);
/// "minute 4", "3 times in minutes 4 to 9", or nothing.
std::string describe_minutes(const Obstacle& obstacle);

struct WhyNot {
    /// How often it did happen in the minutes asked about, and first on which page and in which minute.
    std::uint64_t times = 0;
    Page page = 0;
    Minute minute = 0;
    /// "Wren did not gossip in minute 1."
    std::string verdict;
    /// The first is the answer. One that was never offered is followed by why its source did not happen.
    std::vector<Obstacle> obstacles;
    /// Set if a limit stopped the story within the minutes asked about.
    std::optional<Stop> stop = std::nullopt;
};

/// Plays a story like `story` from its start. Gives nothing if it is cancelled.
std::optional<WhyNot> why_not(const Story& story, const Inquiry& inquiry,
                              const std::function<bool()>& cancelled = nullptr);

} // namespace dramaturg
