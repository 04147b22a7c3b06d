#pragma once

#include "core/editing/edit.h"
#include "core/editing/versions/conflict.h"

namespace dramaturg::versions {

struct Merged {
    Json world;
    /// Those that have been answered too, but for any that was answered by keeping both.
    std::vector<Conflict> conflicts;
    /// A sentence for each definition that has had to take another id.
    std::vector<std::string> remarks;
};

/// Joins what two sides have each made of a world. Definitions go by their first ids, and a rename on one side reaches
/// the other's uses. Without a base, pass an empty object: whatever differs is then a conflict.
Merged merge_worlds(const Json& base, const Json& ours, const Json& theirs, const Answers& answers = {});

/// For conflicts that nobody was asked about: writes theirs into the notes of each one's definition, as something to
/// do.
void note_conflicts(Json& world, std::span<const Conflict> conflicts);

/// What makes one world into another, but for its identity.
Edit edit_towards(const Json& from, const Json& to);

} // namespace dramaturg::versions
