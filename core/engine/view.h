#pragma once

#include "core/engine/direction.h"
#include "core/eval/limits.h"
#include "core/state/state.h"

namespace dramaturg {

struct Engine;

/// A story to look at, also from inside an observer's call. It follows the story as that plays on, and nothing can be
/// changed through it. A `Probe` works scripts out against it.
class StoryView {
public:
    explicit StoryView(const Engine& engine);

    const World& world;
    const State& state;

    [[nodiscard]] Minute now() const { return as_of_.value_or(state.now); }
    /// The same with the clock held at a minute. Once a minute has been played, the story's own clock has moved on.
    [[nodiscard]] StoryView as_of(Minute minute) const;

    /// The protagonist, if they are being played.
    [[nodiscard]] ThingId player() const;
    /// The event of one of the direction's cues. One that the world lacks has no verb.
    [[nodiscard]] const Sketch& cued(std::size_t place) const;
    /// What `perform` has asked for since the current event began.
    [[nodiscard]] std::span<const Plan> at_once() const;

    /// A copy of the engine as it stands, on which to try what would happen. The story must outlive it.
    [[nodiscard]] Engine scratch_engine() const;

private:
    friend class Probe;

    const Engine& engine_;
    std::optional<Minute> as_of_;
};

} // namespace dramaturg
