#pragma once

#include "core/play/branches.h"

/// A place in a story to show in Run.
struct Viewing {
    std::uint64_t seed = 1;
    dramaturg::Direction direction;
    dramaturg::Minute minute = 0;
    dramaturg::Page page = 0;
    /// The id of a verb to ask "why not?" about, if any.
    std::string missingVerb = {};
};
