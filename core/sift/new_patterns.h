#pragma once

#include "core/state/historybook.h"
#include "core/world/file/json_reader.h"
#include "core/world/world.h"

namespace dramaturg {

/// A list of definitions over the tags harm, kindness, betrayal, talk and news, which can be added to any world.
const Json& stock_patterns();

/// A pattern that some events match: their verbs, a name for each person and for whatever else comes twice, and the
/// nearest causal link of each to those before it.
Json pattern_from_example(const World& world, const Historybook& history, std::vector<Page> pages);

} // namespace dramaturg
