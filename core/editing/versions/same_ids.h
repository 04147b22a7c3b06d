#pragma once

#include "core/editing/versions/conflict.h"
#include "core/editing/versions/places.h"

#include <array>

namespace dramaturg::versions {

/// Three versions of a world in which each definition has one id, and no id has two definitions.
struct SameIds {
    struct Renaming {
        Place place;
        std::string before;
        std::string after;
    };

    Json base;
    Json ours;
    Json theirs;
    /// What either side has renamed, by key.
    std::map<Pointer, Renaming> renamed;
    /// What has had to give its id up to another.
    std::vector<Renaming> displaced;
    /// Those that the two have renamed differently.
    std::vector<Conflict> conflicts;
};

/// Renames in each, with all its uses, what the others have renamed. They come back as they would be saved.
SameIds give_same_ids(const Json& base, const Json& ours, const Json& theirs, const Answers& answers = {});

} // namespace dramaturg::versions
