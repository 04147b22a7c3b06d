#pragma once

#include "core/state/historybook.h"

namespace dramaturg {

/// The template that an event was worded by.
ScriptId wording_of(const World& world, const Historybook& history, Page page);

/// The values that an event's text shows, plain words included, from what the Historybook kept. `for_player` gives them
/// with the marks that stand for the reader, if they were kept so.
std::vector<Value> parts_of_text(const World& world, const Historybook& history, Page page, bool for_player);

} // namespace dramaturg
