#pragma once

#include "core/engine/candidates.h"

// From an option, a scheme's step or an event of the backstory to a cast and a plan.
namespace dramaturg {

/// The words that a filling's search may take, ranked by `prefer`. The scope must outlast them.
Candidates candidates_for(Engine& engine, const Verb& verb, const Option::Filling& filling, const Scope& scope,
                          ScriptId prefer, std::optional<std::uint64_t> shuffle);

/// What fills one socket; none if nothing can.
Value choose_word(Engine& engine, const Verb& verb, const Option::Filling& filling, const Scope& scope);

/// The option with the cast in `scope.chosen`; nothing if one of its timing scripts fails.
std::optional<QueueRequest> request_for(Engine& engine, const Option& option, const Scope& scope);

} // namespace dramaturg
