#pragma once

#include "core/world/value.h"

#include <absl/container/flat_hash_map.h>

namespace dramaturg {

/// The places of the wordings, or alternatives, that have been used in this round, oldest first.
using Deck = Few<std::uint32_t, 4>;

/// By key. One that has not been dealt from is missing.
using Decks = absl::flat_hash_map<std::uint64_t, Deck>;

} // namespace dramaturg
