#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Takes a running scheme as far through its tree as it can go now. Without `may_begin` it only takes in what has
/// become of its plans, and runs no script. If any step begins or ends, it spoils the evaluator's footprint.
void take_steps(Engine& engine, Scheming& scheme, bool may_begin);

/// Takes back the plans that a step, and those inside it, are waiting on.
void withdraw_steps(Engine& engine, Scheming& scheme, Headway& step);

} // namespace dramaturg
