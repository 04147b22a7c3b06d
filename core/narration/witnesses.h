#pragma once

#include "core/narration/beats.h"

#include <absl/container/flat_hash_set.h>

namespace dramaturg::narration {

/// Finds those who see an event without the reader's knowing that they are there.
class Witnesses {
public:
    Witnesses(const Viewer& viewer, std::span<const Beat> beats);

    /// For an actor: how many passages ago they were named, if they have been in this scene.
    using LastNamed = std::function<std::optional<std::uint32_t>(ThingId)>;

    /// Those whose seeing it makes a difference: a spy, or one who goes on to act on it. `next` is the beat that will
    /// be told after it.
    [[nodiscard]] Things missed(const Beat& beat, const Beat* next, const LastNamed& last_named) const;

private:
    [[nodiscard]] bool is_spying(ThingId actor, Page page) const;

    const World& world_;
    const Historybook& history_;
    /// For an event and an actor: whether something that the actor does comes of it.
    absl::flat_hash_set<std::pair<Page, std::uint32_t>> acted_on_;
    /// For each actor, in order.
    std::vector<std::vector<Spying>> spyings_;
};

} // namespace dramaturg::narration
