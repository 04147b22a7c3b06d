#pragma once

#include "core/world/pointer.h"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace dramaturg {

/// How far a run may go before it counts as a runaway.
struct Limits {
    std::uint64_t script_steps = 10'000'000;
    std::uint64_t minute_steps = 1'000'000'000;
    std::uint64_t minute_events = 10'000;
    std::uint64_t events = 10'000'000;
    std::uint64_t plans = 1'000'000;
    std::uint64_t memory_mb = 4096;

    friend bool operator==(const Limits&, const Limits&) = default;
};

/// One row for each limit. The command line's flags, the settings and the scenario file all follow this table.
struct LimitInfo {
    std::string_view key;
    std::uint64_t Limits::* value;
    std::uint64_t highest;
    std::string_view label;
};

inline constexpr auto limit_table = std::to_array<LimitInfo>({
    {"script_steps", &Limits::script_steps, 1'000'000'000'000, "Script steps in one evaluation or casting"},
    {"minute_steps", &Limits::minute_steps, 1'000'000'000'000, "Script steps in one minute"},
    {"minute_events", &Limits::minute_events, 1'000'000'000,
     "Events by one actor in one minute, beyond the number of things"},
    {"events", &Limits::events, 1'000'000'000, "Events in a run"},
    {"plans", &Limits::plans, 1'000'000'000, "Waiting plans"},
    // The Historybook's 32-bit offsets hold up to this much.
    {"memory_mb", &Limits::memory_mb, 16'000, "A run's memory, in megabytes"},
});

/// Why a run stopped short.
struct Stop {
    static constexpr std::string_view unreadable_outset = "saved_game";

    /// A key of `limit_table`, "nesting" for rules or schemes that go too deep, "sifting" for `matches`,
    /// `unreadable_outset`, or empty if it was cancelled.
    std::string limit;
    std::string message;
    /// The verb or script at fault.
    Pointer pointer;
};

} // namespace dramaturg
