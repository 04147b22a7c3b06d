#pragma once

#include "core/state/state.h"

// Small pieces of the story's own language, for explanations.
namespace dramaturg {

/// A value for a reader: a number to two places, an event as its page, a text in quotes.
std::string brief(const World& world, const Value& value);
/// The same for a change, with as many places as tell its two numbers apart.
std::pair<std::string, std::string> brief_change(const World& world, const Value& before, const Value& after);

/// "Ida", "Ida and Bo", "Ida, Bo and 12 more". `joint` is "and" or "or".
std::string list_names(const World& world, std::span<const ThingId> things, std::string_view joint = "and");

/// "scold Tobin": the verb, with its object, or else whatever its first socket names.
std::string plan_label(const World& world, VerbId verb, std::span<const Value> cast);

/// A verb's own `choice`, filled in. `word` gives what is in a socket, or nothing if that is still open.
std::string choice_label(const World& world, const Verb& verb, const std::function<std::string(std::uint32_t)>& word);

/// "Tobin’s anger", "Tobin’s fondness for Ida".
std::string fact_label(const World& world, const FactId& fact);

/// "1 plan", "2 plans".
std::string counted(std::uint64_t count, std::string_view noun);

} // namespace dramaturg
