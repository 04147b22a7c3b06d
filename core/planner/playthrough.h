#pragma once

#include "core/engine/story.h"
#include "core/planner/planner.h"

namespace dramaturg {

/// No completion is played for more minutes.
inline constexpr Minute longest_play = 100'000;

/// How a story went by its direction's cues.
struct Playthrough {
    /// For each of the first cues: its event, or that which a recovery put in its place, or 0.
    std::vector<Page> pages;
    /// The last minute played.
    Minute minute = 0;
    /// For each break from which it recovered: what happened, and how it went on.
    std::vector<std::string> recoveries;
    /// If there was no way left: the first cue that could not be played, and why the last could not.
    std::optional<std::size_t> broken;
    std::string reason;
    /// The event outside the cues, or the cue reacted to, that is to blame; 0 if there is none.
    Page culprit = 0;
};

/// Plays a story that has not begun until its cues are over.
Playthrough play_through(Story& story);

} // namespace dramaturg
