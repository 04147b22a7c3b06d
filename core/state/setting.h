#pragma once

#include "core/state/facts.h"

namespace dramaturg {

Type type_of(const World& world, const FactId& fact);

/// Whether a value is one that a fact can have.
bool may_hold(const World& world, const FactId& fact, const Value& value);

/// Writes such a value as `=` does, with what follows from that for a prop. Returns why it cannot be, if it cannot.
std::optional<std::string> set_fact(const World& world, Facts& facts, const FactId& fact, Value value, Page owner);

} // namespace dramaturg
