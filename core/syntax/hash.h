#pragma once

#include <cstdint>
#include <string_view>

// Every story depends on these functions, so they can never change. docs/luck.md has their test vectors.
namespace dramaturg {

/// 64-bit FNV-1a of the UTF-8 bytes.
constexpr std::uint64_t hash_name(std::string_view name) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char letter : name) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3U;
    }
    return hash;
}

/// One SplitMix64 step, of a 64-bit word or of several side by side.
template <class Words> [[gnu::always_inline]] constexpr void mix(Words& state) {
    state += 0x9e3779b97f4a7c15U;
    state = (state ^ (state >> 30U)) * 0xbf58476d1ce4e5b9U;
    state = (state ^ (state >> 27U)) * 0x94d049bb133111ebU;
    state ^= state >> 31U;
}

constexpr std::uint64_t fold(std::uint64_t hash, std::uint64_t more) {
    std::uint64_t state = hash ^ more;
    mix(state);
    return state;
}

/// What a draw is for: the definition that asks, and why.
constexpr std::uint64_t luck_key(std::uint64_t definition, std::string_view purpose) {
    return fold(fold(0, definition), hash_name(purpose));
}

} // namespace dramaturg
