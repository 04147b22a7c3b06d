#pragma once

#include "core/engine/story.h"
#include "core/rehearsal/report.h"

namespace dramaturg {

/// By a report's section and key. Only `times` and `first` are filled in, without its seed.
using Symptoms = std::map<std::pair<std::string_view, std::string>, Count>;

/// The schemes that seem to wait forever, with a sentence on each; none if the story is over.
std::vector<std::pair<VerbId, std::string>> find_stuck_schemes(const Story& story);

/// What looks wrong in a story that will be played no further. `answered` tells, by page, whether anybody chose an
/// option in reaction to an event.
Symptoms find_symptoms(const Story& story, const std::vector<bool>& answered);

} // namespace dramaturg
