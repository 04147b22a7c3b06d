#pragma once

#include "core/state/historybook.h"

// Instances of statuses, for a reader.
namespace dramaturg {

/// "Detour (the quay)"
std::string instance_label(const World& world, const StatusInstance& applied);
/// "from Ida, until the end of night on day 3"
std::string describe_terms(const World& world, const StatusInstance& applied);
/// "The quay gains Fog, from Ida, until…", "The quay’s Fog lapses."
std::string describe_note(const World& world, const StatusNote& note);

} // namespace dramaturg
