#pragma once

#include "core/world/pointer.h"

#include <cstdint>
#include <map>

namespace dramaturg::versions {

enum class Side : std::uint8_t { ours, theirs, both };

/// Something that both sides have changed, and not in the same way. Its texts are for an author to read.
struct Conflict {
    /// As a `Place` has them.
    Pointer key;
    std::string place;
    /// Empty if both have added it.
    std::string base;
    std::string ours;
    std::string theirs;
    /// Whether theirs can be kept beside ours, under another id.
    bool can_keep_both = false;
};

/// By the conflicts' keys. Where there is none, ours is taken.
using Answers = std::map<Pointer, Side>;

inline Side answer_to(const Answers& answers, const Pointer& key) {
    const auto found = answers.find(key);
    return found == answers.end() ? Side::ours : found->second;
}

} // namespace dramaturg::versions
