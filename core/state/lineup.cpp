#include "core/state/lineup.h"

#include "core/syntax/hash.h"

#include <cstring>

// A thing's key is its luck, and in the bits under that its place, counted down. Less a ceiling, a key that is below
// the ceiling wraps round to the top. So the search for the next is only for a maximum, with no branch to guess wrong.
namespace dramaturg {
namespace {

constexpr unsigned place_bits = 11;
constexpr std::int64_t places_in_a_key = 1U << place_bits;
constexpr std::uint32_t last_place = places_in_a_key - 1;

std::uint64_t highest_by_ones(std::span<const std::uint64_t> hashes, std::uint64_t shuffle, std::uint64_t ceiling) {
    std::uint64_t highest = 0;
    for (const std::uint64_t hash : hashes) {
        highest = std::max(highest, (fold(shuffle, hash) | last_place) - ceiling++);
    }
    return highest;
}

#if defined(__x86_64__) && defined(__linux__)

/// The last four may overlap those before them. The processor compares only with a sign, so the top bit is turned.
[[gnu::target("avx2")]] std::uint64_t highest_by_fours(std::span<const std::uint64_t> hashes, std::uint64_t shuffle,
                                                       std::uint64_t ceiling) {
    using Four [[gnu::vector_size(32)]] = std::uint64_t;
    using SignedFour [[gnu::vector_size(32)]] = std::int64_t;
    constexpr std::uint64_t sign = std::uint64_t{1} << 63U;
    SignedFour highest = SignedFour{} + std::numeric_limits<std::int64_t>::min();
    const Four shuffles = Four{} + shuffle;
    Four ceilings = Four{0, 1, 2, 3} + (ceiling + sign);
    const auto take_four = [&](const std::uint64_t* first) __attribute__((target("avx2"), always_inline)) {
        Four luck;
        std::memcpy(&luck, first, sizeof luck);
        luck ^= shuffles;
        mix(luck);
        const SignedFour keys = __builtin_convertvector((luck | last_place) - ceilings, SignedFour);
        highest = keys > highest ? keys : highest;
    };
    for (std::size_t first = 0; first + 4 < hashes.size(); first += 4, ceilings += 4) {
        take_four(&hashes[first]);
    }
    ceilings -= -hashes.size() % 4;
    take_four(hashes.last(4).data());
    return static_cast<std::uint64_t>(std::max({highest[0], highest[1], highest[2], highest[3]})) ^ sign;
}

std::uint64_t highest_key(std::span<const std::uint64_t> hashes, std::uint64_t shuffle, std::uint64_t ceiling) {
    return hashes.size() >= 4 && __builtin_cpu_supports("avx2") ? highest_by_fours(hashes, shuffle, ceiling)
                                                                : highest_by_ones(hashes, shuffle, ceiling);
}

#else

constexpr auto highest_key = highest_by_ones;

#endif

/// The highest key below that of `luck` with `rank` in the bits under it. That of no lot wraps round to 0.
[[gnu::always_inline]] inline Lineup::Lot next_among(std::span<const std::uint64_t> hashes, std::uint64_t shuffle,
                                                     std::uint64_t luck, std::int64_t rank) {
    const std::uint64_t ceiling = (luck << place_bits) + rank;
    const std::uint64_t key = ceiling + highest_key(hashes, shuffle, ceiling);
    return hashes.empty() || key > ceiling - 1
               ? Lineup::Lot()
               : Lineup::Lot{key >> place_bits, static_cast<std::int64_t>(~key & last_place)};
}

} // namespace

void Lineup::insert(const World& world, ThingId thing) {
    const auto place = std::ranges::lower_bound(things_, thing) - things_.begin();
    things_.insert(things_.begin() + place, thing);
    hashes_.insert(hashes_.begin() + place, world.things[thing].hash);
}

void Lineup::erase(ThingId thing) {
    if (const auto found = std::ranges::lower_bound(things_, thing); found != things_.end() && *found == thing) {
        hashes_.erase(hashes_.begin() + (found - things_.begin()));
        things_.erase(found);
    }
}

Lineup::Lot Lineup::next(std::uint64_t shuffle, Lot last) const {
    return std::ssize(hashes_) <= places_in_a_key
               ? next_among(hashes_, shuffle, last.luck, last.is_drawn() ? last_place - last.place : 0)
               : next_in_crowd(shuffle, last);
}

[[gnu::noinline]] Lineup::Lot Lineup::next_in_crowd(std::uint64_t shuffle, Lot last) const {
    Lot best;
    for (std::int64_t first = 0; first < std::ssize(hashes_); first += places_in_a_key) {
        const auto some = std::span(hashes_).subspan(first, std::min(std::ssize(hashes_) - first, places_in_a_key));
        const Lot lot = next_among(
            some, shuffle, last.luck,
            last.is_drawn() ? std::clamp<std::int64_t>(first + last_place - last.place, 0, places_in_a_key) : 0);
        if (lot.is_drawn() && (!best.is_drawn() || lot.luck > best.luck)) {
            best = {lot.luck, first + lot.place};
        }
    }
    return best;
}

} // namespace dramaturg
