#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto route_fields = definition(std::to_array<Field>({
    {"from", script, "", "The thing at whose stage it starts; by default the event's own stage."},
    {"to", script, "\"object\"", "The thing for whose stage it makes."},
    {"limit", script, "", "The most jumps, of which the start is the first; no limit by default."},
    {"limits_plan", script, "\"true\"",
     "Whether it fizzles as soon as its plan is too long, not when it has gone too far."},
    {"keeps_length", script, "\"false\"",
     "Whether it lands after as many jumps as were first planned, wherever that is."},
    {"at_stop", script, "", "Statements run at each stage that it leaves: they may detour, block, intercept or fail."},
    {"on_landing", script, "", "Statements run where it lands, before the verb's effects: they may intercept or fail."},
}));
inline constexpr Shape route{"route", route_fields};

inline constexpr DefinitionKind routes_kind{
    .key = "routes",
    .shape = &route,
    .help = "Ways for a verb to travel across the map.",
    .plural = "Routes",
    .singular = "route",
    .purpose = "Ways for a verb to cross the map stage by stage, as a letter or a spell does. It can be turned "
               "aside or stopped.",
    .glyph = "bezier2",
    .topic = "routes.md",
    .editor = "RouteEditor",
    .outline_rank = 180};

} // namespace dramaturg::kinds
