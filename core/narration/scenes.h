#pragma once

#include "core/narration/beats.h"
#include "core/narration/progress.h"

namespace dramaturg::narration {

/// How the telling gets from one beat to the next.
struct Transition {
    bool starts_scene = false;
    bool starts_paragraph = false;
    /// Whether the reader is taken to another stage, and whether they are told so.
    bool moves = false;
    bool names_place = false;
    /// Whether the reader is told of the time that has passed, or of going back in it; in which words, with which
    /// number.
    bool names_time = false;
    Stock time = Stock::meanwhile;
    std::size_t amount = 0;

    [[nodiscard]] bool is(Stock words) const { return names_time && time == words; }
    [[nodiscard]] bool passes_time() const {
        return names_time && time != Stock::meanwhile && time != Stock::elsewhere;
    }
    void say(Stock words, std::size_t number = 0) {
        names_time = true;
        time = words;
        amount = number;
    }
};

/// `told` are the places of the beats in the order of telling, and `turn` is how many of those have been told.
Transition plan_transition(const Narrator::Progress& progress, const Viewer& viewer, std::span<const Beat> beats,
                           std::span<const std::uint32_t> told, std::size_t turn);

} // namespace dramaturg::narration
