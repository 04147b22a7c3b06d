#pragma once

#include "core/engine/story.h"
#include "core/world/diagnostic.h"

// All of these write to standard error.
namespace dramaturg::cli {

/// An author's text could hold a terminal's control codes; they show as spaces.
std::string printable(std::string text);

/// Where a world was read from. Inside a scenario its pointers start with "/world".
struct WorldPlace {
    std::string file;
    std::string prefix = {};
};

void complain(std::string_view file, std::string_view message);
void report(const WorldPlace& place, const std::vector<Diagnostic>& problems);
/// The scripts that failed, and the limit that stopped the story.
void report(const WorldPlace& place, const Story& story);
void report(const WorldPlace& place, const Stop& stop);

/// For a story that will be played no further.
void reportStuckSchemes(const WorldPlace& place, Story& story);

} // namespace dramaturg::cli
