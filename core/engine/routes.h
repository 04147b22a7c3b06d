#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Carries the newest event, whose scope this is, along its route. If it does not land, or is stopped where it does,
/// the result is the place of its outcome in `World::outcomes`.
std::optional<std::uint16_t> follow_route(Engine& engine, const Route& route, const Scope& scope);

} // namespace dramaturg
