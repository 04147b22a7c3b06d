#pragma once

#include "core/world/hash_map.h"
#include "core/world/value.h"

namespace dramaturg {

/// The places of the wordings, or alternatives, that have been used in this round, oldest first.
using Deck = Few<std::uint32_t, 4>;

/// By key. One that has not been dealt from is missing.
using Decks = HashMap<std::uint64_t, Deck>;

} // namespace dramaturg
