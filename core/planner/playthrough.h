#pragma once

#include "core/engine/story.h"
#include "core/planner/planner.h"

namespace dramaturg {

/// How a story went by its direction's cues.
struct Playthrough {
    /// For each cue: its event, or 0.
    std::vector<Page> pages;
    /// The last minute played.
    Minute minute = 0;
    /// The cue that could not be played, if any, and why.
    std::optional<std::size_t> broken;
    std::string reason;
    /// The event outside the cues, or the cue reacted to, that is to blame; 0 if there is none.
    Page culprit = 0;
};

/// Plays a story that has not begun until its cues are over.
Playthrough play_through(Story& story);

/// Which step of a completion broke, and why; empty if none did.
std::string describe_break(const World& world, const Storyboard& board, const Plotline& completion,
                           const Playthrough& played);

} // namespace dramaturg
