#pragma once

#include "core/engine/engine.h"

// What a game has done to a story, and asks of it.
namespace dramaturg {

/// The direction's next call, if its time has come.
const GameCall* due_call(const Engine& engine);

/// Carries out that call. Nothing is performed in the middle of a reaction, or of a choice of words.
void take_call(Engine& engine, bool may_perform);

/// Carries out the calls that were made while the question that comes next was waiting. Tells whether there were any.
bool take_calls_at_question(Engine& engine, bool may_perform);

/// Each verb and cast that the engine's player could perform now, with up to `Question::most_casts` for a verb.
std::vector<Offer> possible_deeds(Engine& engine);

} // namespace dramaturg
