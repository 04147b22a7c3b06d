#pragma once

#include "core/engine/engine.h"
#include "core/syntax/hash.h"

namespace dramaturg {

constexpr std::uint64_t race_key(Origin origin) {
    constexpr std::uint64_t urge_key = luck_key(hash_name(""), "urge");
    constexpr std::uint64_t lexicon_key = luck_key(hash_name(""), "lexicon");
    return origin == Origin::urge ? urge_key : lexicon_key;
}

/// Tries an actor's impulses in weighted random order, and returns the one that is performed or set out for. `runners`
/// are those that may yet be performed, or that take draws. The race's own draw must have been counted.
VerbId race_impulses(Engine& engine, ThingId actor, Impulses& impulses, std::span<Impulse> runners, Origin origin);

} // namespace dramaturg
