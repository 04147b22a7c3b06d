#pragma once

#include "core/formats/storytron/glossary.h"

// What Storytron has built in and we do not. A world is given the definitions that it uses, as ordinary rules, traits,
// relations and verbs.
namespace dramaturg::stw {

/// Minutes of travel for one unit of Storytron's map.
inline constexpr double map_scale = 100;

/// Nothing of the author's may have one of these ids.
std::vector<std::string> stock_ids();

/// The world's trait for "Score" or a box such as "VerbActorBox"; empty for any other label.
std::string box_id(std::string_view label);

/// What stands among the needs when scripts read beliefs about a trait, or with an empty id about any.
std::string beliefs_about(const std::string& trait);

/// The statement, with its semicolon, that lets scripts see that the story is over; empty if none asks.
std::string before_ending(const Glossary& glossary, std::set<std::string>& needs);

/// What a traveller learns on arriving; empty if no script could tell.
std::vector<std::string> arrival_effects(const Glossary& glossary, std::set<std::string>& needs);

/// Adds the definitions that are needed, and those that these need.
void add_stock(Json& world, const Glossary& glossary, std::set<std::string> needs);

} // namespace dramaturg::stw
