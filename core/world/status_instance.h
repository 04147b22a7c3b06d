#pragma once

#include "core/world/value.h"

namespace dramaturg {

/// One instance of a status. Scripts and facts hold it as a value.
struct StatusInstance {
    /// What a script can read after a dot.
    enum class Field : std::uint8_t { nothing, status, slot, category, bearer, source, value, given, cause };

    WordId status;
    ThingId bearer;
    Value source = {};
    Value value = {};
    Minute given = 0;
    /// The event that gave it, or 0.
    Page cause = 0;
    /// The minute at whose close it ends or, if it waits for a turn, the first in which that turn counts.
    Minute until = never;
    /// The actor whose turn in `phase` ends it, or a stage for whoever is there.
    ThingId turn = {};
    PhaseId phase = {};

    [[nodiscard]] Value to_value() const;
    static StatusInstance of(const Value& instance);
    /// The same as `of(instance).status`, and quicker.
    static WordId status_of(const Value& instance) { return instance.list()[0].word(); }
};

} // namespace dramaturg
