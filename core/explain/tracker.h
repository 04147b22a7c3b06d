#pragma once

#include "core/engine/observer.h"
#include "core/engine/probe.h"
#include "core/engine/story.h"
#include "core/world/compile/snippets.h"

namespace dramaturg {

/// The values that an expression has had.
struct Track {
    struct Point {
        Minute minute = 0;
        /// The event that changed it; 0 for its start, and for fading and the like.
        Page page = 0;
        /// None where the expression failed.
        Value value;
    };
    static constexpr std::size_t most_points = 100'000;

    std::vector<Point> points;
    /// Why it does not compile.
    std::string error;
};

/// Plays a story and notes each change in the value of some expressions.
class Tracker final : private Observer {
public:
    /// `expressions` are compiled against the story's world.
    Tracker(Story story, Snippets expressions);

    /// Plays until `minutes` have been played. After a cancellation it cannot go on.
    void advance(Minute minutes, const std::function<bool()>& cancelled = nullptr);
    [[nodiscard]] const std::vector<Track>& tracks() const { return tracks_; }
    [[nodiscard]] const Story& story() const { return story_; }

private:
    [[nodiscard]] bool wants_near_misses() const override { return false; }
    void facts_changed(std::span<const Change> /*changes*/, Page owner) override { sample(owner); }
    void performed(Page page) override { sample(page); }
    void part_begins(Part /*part*/) override { sample(0); }
    void sample(Page page);

    Story story_;
    Snippets expressions_;
    Probe probe_;
    std::vector<Track> tracks_;
};

} // namespace dramaturg
