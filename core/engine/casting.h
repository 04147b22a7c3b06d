#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// A plan's sockets as they are filled, and what its `requires` read.
struct Casting {
    Cast cast;
    /// The last event to change each fact that was read, in no order and perhaps repeated.
    std::vector<Page> enablers;
};

/// Fills the open sockets so that the audience and every `requires` hold; with none open it only tests those. If that
/// cannot be done, the verdict is that of the attempt that came nearest, and for an observer so is the cast.
Verdict cast_and_test(Engine& engine, VerbId verb, Casting& casting);

} // namespace dramaturg
