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
    /// The words for the time that has passed, or for going back in it, and the number in them.
    std::optional<Phrase> time = std::nullopt;
    std::size_t amount = 0;
};

/// `told` are the places of the beats in the order of telling, and `turn` is how many of those have been told.
Transition plan_transition(const Narrator::Progress& progress, const Viewer& viewer, std::span<const Beat> beats,
                           std::span<const std::uint32_t> told, std::size_t turn);

} // namespace dramaturg::narration
