#pragma once

#include "core/explain/inspection.h"

namespace dramaturg {

/// One sentence on where an event's plan came from.
std::string describe_origin(const World& world, const Historybook& history, Page page);
/// The same, but for a reaction it says to what, heard from whom, and in which role.
std::string describe_origin(const World& world, const Historybook& history, const Inspection& inspection);

} // namespace dramaturg
