#pragma once

#include "core/world/file/json_reader.h"
#include "core/world/world.h"

// What the editor does otherwise for an adventure, so that it can be exported.
namespace dramaturg::scott {

bool is_adventure(const Json& document);
bool is_adventure(const World& world);

// Each of these leaves the definition alone in any other world.
/// Lets GET and DROP move a new prop.
void make_portable(const Json& document, Json& prop);
/// Names a new exit between two stages by its bearing.
void name_exit(const Json& document, const Json& from, const Json& to, Json& exit);

/// Whether a trait goes into a game's file or its saved games, even if no script reads it.
bool is_read_by_export(const World& world, const Trait& trait);

} // namespace dramaturg::scott
