#pragma once

#include "core/explain/causal_graph.h"

namespace dramaturg {

/// The events that one depended on, by their `enabled` causes. Each is joined only to those that it needed directly.
///
/// What travels, is hidden or was performed at once has no node: whatever needed it is joined to what it needed, and to
/// the event that performed it. Beyond `most` nodes the earliest are left out.
CausalGraph puzzle_chart(const World& world, const Historybook& history, Page last, std::size_t most = 400);

} // namespace dramaturg
