#pragma once

#include "core/state/historybook.h"

namespace dramaturg {

/// How somebody came to know of an event.
struct Knower {
    /// `knew` is from the start, and `learned` by a script's `learn`.
    enum class How : std::uint8_t { did, saw, spied, heard, read, learned, knew, made_up };

    ThingId actor;
    How how = How::saw;
    Page telling = 0;
    /// Whether it is somebody else's lie, about a deed that is not said to be their own.
    bool is_deceived = false;
    /// When they forgot it, unless they still know it.
    std::optional<Minute> forgot = std::nullopt;
};

/// For each of some pages: who has known of it, once the first `hearings` of the history have been heard.
std::vector<std::vector<Knower>> find_knowers(const Historybook& history, std::span<const Page> pages,
                                              std::uint32_t hearings);

/// "saw it", "was deceived: heard it from Ida; forgot it in minute 80".
std::string describe_knower(const World& world, const Historybook& history, const Knower& knower);

/// The backstory, the lies, and the events that have been passed on or spied on or that matter more than most.
std::vector<Page> list_secrets(const World& world, const Historybook& history, const Historybook::Mark& happened);

} // namespace dramaturg
