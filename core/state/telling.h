#pragma once

#include "core/state/historybook.h"

namespace dramaturg {

/// The values that an event's text shows, plain words included, from what the Historybook kept. `for_player` gives them
/// with the marks that stand for the reader, if they were kept so.
std::vector<Value> parts_of_text(const World& world, const Historybook& history, Page page, bool for_player);

} // namespace dramaturg
