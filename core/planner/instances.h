#pragma once

#include "core/engine/story.h"

namespace dramaturg {

/// The events that could happen at one moment.
struct Instances {
    std::vector<Sketch> events;
    /// The verbs that have more casts than are listed, of which these are a sample.
    std::vector<VerbId> sampled;
};

/// Each way to fill the open sockets of some sketches that passes a plan's tests as `minute` starts: all of them, or a
/// random `most` for each sketch. The story must not be past that minute.
Instances list_instances(Story story, Minute minute, std::span<const Sketch> wanted, std::size_t most);

/// A sketch with every socket open for each verb of a lexicon, or with no lexicon of the world.
std::vector<Sketch> open_sketches(const World& world, LexiconId lexicon);

} // namespace dramaturg
