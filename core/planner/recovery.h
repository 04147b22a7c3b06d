#pragma once

#include "core/engine/direction.h"

// Planning a broken storyboard again, from where its story stands.
namespace dramaturg {

/// After so many recoveries a storyboard counts as having no way left.
inline constexpr std::size_t most_recoveries = 8;

/// The `Cue::part` of one of a beat's events or, after those, of its goal.
std::string part_of(const World& world, const Storyboard& board, std::size_t beat, std::size_t place);

/// Keeps what the author placed and is still to come. It does not add again an event that has broken twice.
std::vector<Cue> plan_again(const Engine& engine);

/// The same, but a storyboard that breaks beyond what is on record is planned again.
inline Direction with_replanner(Direction direction) {
    direction.replanner = {plan_again};
    return direction;
}

} // namespace dramaturg
