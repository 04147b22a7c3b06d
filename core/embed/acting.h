#pragma once

#include "core/embed/values.h"
#include "core/engine/story.h"

// What a game does to a story. All of it goes into the story's direction.
namespace dramaturg::embed {

void set_for_game(Story& story, FactId fact, const Json& given);

/// Performs or plans. `call` has all but its verb and its words.
Json act_for_game(Story& story, GameCall call, std::string_view verb, const Json& cast);

Json deeds_for_game(const Story& story, ThingId actor);

} // namespace dramaturg::embed
