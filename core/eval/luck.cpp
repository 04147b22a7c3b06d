#include "core/eval/luck.h"

#include "core/syntax/hash.h"

#include <numbers>

namespace dramaturg {
namespace {

/// The natural logarithm by a fixed series, since `std::log` may round differently from one platform to the next.
double portable_log(double value) {
    // The value is positive and normal, so this is `std::frexp`, without a call.
    const auto bits = std::bit_cast<std::uint64_t>(value);
    const int exponent = static_cast<int>(bits >> 52U) - 1022;
    const auto mantissa = std::bit_cast<double>((bits & 0xfffffffffffffU) | 0x3fe0000000000000U);
    const double z = (mantissa - 1) / (mantissa + 1);
    const double square = z * z;
    double series = 0;
    for (const double term : {1.0 / 15, 1.0 / 13, 1.0 / 11, 1.0 / 9, 1.0 / 7, 1.0 / 5, 1.0 / 3, 1.0}) {
        series = (series * square) + term;
    }
    return (exponent * std::numbers::ln2) + (2 * z * series);
}

} // namespace

void Luck::start_minute(Minute minute, std::uint32_t moment) {
    minute_hash_ = fold(fold(0, seed_), static_cast<std::uint64_t>(minute));
    minute_hash_ = moment == 0 ? minute_hash_ : fold(minute_hash_, moment);
    players_hash_ = imagined_player_ == 0 ? minute_hash_ : fold(~minute_hash_, imagined_player_);
    unsalted_hash_ = minute_hash_;
    for (auto& counts : counts_) {
        counts.clear();
    }
}

void Luck::salt(std::uint32_t salt) {
    minute_hash_ = salt == 0 ? unsalted_hash_ : fold(unsalted_hash_, std::uint64_t{salt} << 32U);
}

std::uint64_t Luck::draw_for_player(ThingId player) {
    constexpr std::uint64_t key = luck_key(hash_name(""), "player");
    pass(player, key);
    return last_drawn(players_hash_, player, key);
}

std::uint64_t Luck::last_drawn(std::uint64_t minute_hash, ThingId actor, std::uint64_t key) {
    return fold(fold(fold(minute_hash, world_->things[actor].hash), key), counts_[actor.index].of(key) - 1);
}

inline std::uint64_t Luck::Counts::of(std::uint64_t key) {
    constexpr std::size_t most_gone_through = 48;
    if (latest_.size() > most_gone_through) [[unlikely]] {
        tally_latest();
    }
    auto count = static_cast<std::uint64_t>(std::ranges::count(latest_, key));
    if (tallied_ != 0) [[unlikely]] {
        const auto tally = std::ranges::lower_bound(tallies_, key, {}, &Tally::first);
        count += tally != tallies_.end() && tally->first == key ? tally->second : 0;
    }
    return count;
}

[[gnu::noinline]] void Luck::Counts::tally_latest() {
    for (const std::uint64_t key : latest_) {
        const auto tally = std::ranges::lower_bound(tallies_, key, {}, &Tally::first);
        ++(tally != tallies_.end() && tally->first == key ? tally : tallies_.insert(tally, {key, 0}))->second;
    }
    tallied_ += latest_.size();
    latest_.clear();
}

double race_time(double weight, std::uint64_t draw) { return -portable_log(1 - fraction(draw)) / weight; }

} // namespace dramaturg
