#pragma once

#include "core/formats/log/census.h"

namespace dramaturg::logs {

/// Where the patterns ask for something that this log cannot give, and so would miss in silence.
std::vector<Diagnostic> warnings_for(const Log& log, const Census& census, const Wishes& wishes, const Json& patterns);

} // namespace dramaturg::logs
