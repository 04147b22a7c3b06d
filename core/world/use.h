#pragma once

#include "core/syntax/span.h"
#include "core/world/pointer.h"

namespace dramaturg {

/// One place where the world file names a definition.
struct Use {
    /// How the id stands at the pointer: as the value, as its key, or at `span` in a script.
    enum class Written : std::uint8_t { value, key, script };
    enum class Way : std::uint8_t { names, reads, changes, queues };

    /// The pointer of the definition.
    Pointer target;
    Pointer pointer;
    Written written = Written::value;
    Way way = Way::names;
    Span span = {};
};

} // namespace dramaturg
