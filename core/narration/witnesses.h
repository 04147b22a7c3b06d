#pragma once

#include "core/narration/beats.h"

namespace dramaturg::narration {

/// Finds those who see an event without the reader's knowing that they are there.
class Witnesses {
public:
    Witnesses(const Viewer& viewer, std::span<const Beat> beats);

    /// How many passages ago an actor was named, if ever, and whether that was in this scene.
    struct Naming {
        std::optional<std::uint32_t> ago;
        bool is_in_scene = false;
    };
    using LastNamed = std::function<Naming(ThingId)>;

    /// Those whose seeing it makes a difference: a spy, or one who goes on to act on it. `next` is the beat that will
    /// be told after it.
    [[nodiscard]] Things missed(const Beat& beat, const Beat* next, const LastNamed& last_named) const;
    [[nodiscard]] bool is_spying(ThingId actor, Page page) const;

private:
    const World& world_;
    const Historybook& history_;
    /// For an event and an actor: whether something that the actor does comes of it.
    HashSet<std::pair<Page, std::uint32_t>> acted_on_;
    /// For each actor, in order.
    std::vector<std::vector<Spying>> spyings_;
};

} // namespace dramaturg::narration
