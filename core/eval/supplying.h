#pragma once

#include "core/world/value.h"

#include <optional>

namespace dramaturg {

/// How a script reaches the rules that a game answers.
class Supplying {
public:
    Supplying() = default;
    Supplying(const Supplying&) = delete;
    Supplying& operator=(const Supplying&) = delete;
    virtual ~Supplying() = default;

    /// Nothing if the stand-in holds.
    virtual std::optional<Value> answer(RuleId rule, std::span<const Value> arguments) = 0;
};

} // namespace dramaturg
