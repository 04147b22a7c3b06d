#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// The option that the played protagonist takes, with its words; nothing if none of those on offer can be filled.
/// `open` has the places of the role's options whose `when` holds.
std::optional<Offer> ask_for_option(Engine& engine, const Role& role, std::span<const std::uint32_t> open,
                                    const Scope& scope);

} // namespace dramaturg
