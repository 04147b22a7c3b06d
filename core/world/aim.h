#pragma once

#include "core/world/pattern.h"

namespace dramaturg {

using AimId = Id<struct Aim>;

/// What the director is to bring about or avoid. It has at most one of a pattern, an ending and a pace.
struct Aim : Named {
    PatternId pattern;
    /// Places among the pattern's names, and what must fill them.
    std::vector<std::pair<std::uint32_t, Value>> cast;
    std::string ending;
    /// The most minutes for which nothing may reach the protagonist; 0 for any number.
    Minute pace = 0;
    bool avoids = false;
    /// False too for one that asks for nothing.
    bool is_active = false;
    double weight = 1;
    Minute from = 0;
    Minute until = never;

    /// Whether it is met by something not happening: a match, an ending, or too long a silence.
    [[nodiscard]] bool is_against() const { return avoids || pace > 0; }
    [[nodiscard]] bool is_blank() const { return !pattern && ending.empty() && pace == 0; }
};

/// A verb that Fate performs when the director wants it.
struct DirectorsMove {
    VerbId verb;
    /// In the units of an aim's weight.
    double cost = 0;
};

} // namespace dramaturg
