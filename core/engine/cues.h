#pragma once

#include "core/engine/engine.h"

// How a completed storyboard plays: each cue becomes an ordinary plan once those that it waits for are over.
namespace dramaturg {

/// How long a cue waits for what it needs, beyond its verb's cooldown and a day of phases.
inline constexpr Minute cue_patience = 20;

/// A socket whose word the world lacks is left open, and without the verb there is nothing.
Sketch read_cue(const World& world, const Cue& cue);
/// A direction's own cues, and then those of each recovery.
std::vector<Cue> all_cues(const Direction& direction);
/// Whether a storyboard that has just broken will be planned again.
bool may_recover(const Direction& direction);
/// Finds in the world what the direction's cues name.
void read_cues(Engine& engine);

/// As a minute starts: queues each cue whose time has come. After a broken cue there are only those of a recovery.
void give_cues(Engine& engine);

/// Records what became of a cue's plan: its event, or 0 if it came to nothing.
void end_cue(Engine& engine, const Plan& plan, Page page);

/// Takes an event that no cue asked for as a cue's, if one whose time has come is of that verb and cast.
void forestall_cue(Engine& engine, const Sketch& event, Page page);

/// Such an actor follows no urge and does not wander.
inline bool is_in_the_wings(const Engine& engine, ThingId actor) {
    return !engine.in_the_wings.empty() && std::ranges::binary_search(engine.in_the_wings, actor);
}

} // namespace dramaturg
