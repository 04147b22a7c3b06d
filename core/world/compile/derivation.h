#pragma once

#include "core/world/compile/draft.h"

namespace dramaturg {

/// Gives each verb with `derive` what its steps require and do. The trees must have been compiled.
void derive_from_behaviours(Draft& draft);

} // namespace dramaturg
