#pragma once

#include "core/engine/casting.h"

// A verb with a behaviour runs as a scheme that holds its cast. Its own event comes when the tree has succeeded.
namespace dramaturg {

/// Why a behaviour cannot go on.
struct Interruption {
    SchemeNote::Upset upset = SchemeNote::Upset::none;
    ThingId who = {};
    std::uint32_t requirement = 0;
};

/// Whether a behaviour holds an actor, other than one that only passes the time.
bool is_held(const Engine& engine, ThingId actor);

/// Refuses the cast of a behaviour while another holds one of them.
Verdict test_hold(const Engine& engine, std::span<const Value> cast);

/// Holds the awake actors of a behaviour that has just launched. One inside another leaves that to the outer.
void hold_cast(Engine& engine, const Scheming& behaviour);

/// Whether all who are held are awake, and the verb's audience and `requires` still hold.
Interruption find_interruption(Engine& engine, const Scheming& behaviour);

/// The plan and the casting of a fulfilled behaviour's own event, which follows its last step.
std::pair<Plan, Casting> conclusion_of(const Scheming& behaviour);

} // namespace dramaturg
