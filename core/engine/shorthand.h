#pragma once

#include "core/engine/commands.h"

// Carrying out a typed line, with its “it”, “all” and “again”, its several commands, and the answer to “Which?”.
// Each call gives the verb performed, an empty one if the turn is spent all the same, and nothing if the player is to
// be asked again.
namespace dramaturg {

/// Echoes a line, and carries out its first command.
std::optional<VerbId> obey_line(Engine& engine, const std::string& line);

/// Carries out the next command of the last line, if it has one left.
std::optional<VerbId> obey_rest_of_line(Engine& engine);

/// The first command of a line, with “again” and “it” spelt out.
std::string first_command_of(const Engine& engine, const std::string& line);

} // namespace dramaturg
