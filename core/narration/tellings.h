#pragma once

#include "core/engine/story.h"
#include "core/narration/narrator.h"

// Whole stories, and short ones.
namespace dramaturg::narration {

using Telling = std::vector<ToldPassage>;

/// As far as it has been played. The last passage says how it ends, or that it does not.
Telling tell_story(const Story& story, Viewpoint viewpoint);

/// The same in no more than so many passages, which keep what its end depended on.
Telling tell_in_brief(const Story& story, Viewpoint viewpoint, std::size_t most_passages);

/// What an actor has never known of, as the author tells it. What the end depended on is kept first.
Telling tell_the_unknown(const Story& story, ThingId actor, std::size_t most_passages);

/// Some events, such as a pattern's match, with the causes that they need. With `most_passages`, the furthest causes go
/// first.
Telling tell_events(const World& world, const Historybook& history, Viewpoint viewpoint, std::span<const Page> pages,
                    std::size_t most_passages = never);

} // namespace dramaturg::narration
