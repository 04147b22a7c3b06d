#pragma once

#include "core/world/kinds/scheme_step.h"

namespace dramaturg::kinds {

inline constexpr auto scheme_parameter_fields =
    definition(std::to_array<Field>({type_field, from_field, prefer_field, many_field}));
inline constexpr Shape scheme_parameter{
    .noun = "scheme_parameter", .fields = scheme_parameter_fields, .starter = R"({"type": "actor"})"};

inline constexpr auto scheme_fields = definition(std::to_array<Field>({
    {"parameters", objects, "[]", "What it involves besides its subject. Those left open are cast at its launch.",
     &scheme_parameter},
    {"choice", text, "", "How a menu offers it, with parameters in braces."},
    {"requires", scripts, "[]", "Conditions that must all hold, or it waits to launch."},
    {"abandon_if", script, "", "A condition that ends it, whether it is waiting or running."},
    {"steps", objects, "[]", "Its steps, taken in order until one fails.", &scheme_step},
}));
inline constexpr Shape scheme{"scheme", scheme_fields};

inline constexpr DefinitionKind schemes_kind{
    .key = "schemes",
    .shape = &scheme,
    .help = "Plans of many steps.",
    .plural = "Schemes",
    .singular = "scheme",
    .purpose = "Plans of many steps, with branches, waits and loops. Whatever can plan a verb can start a scheme.",
    .glyph = "diagram-3",
    .topic = "schemes.md",
    .editor = "SchemeEditor",
    .outline_rank = 60,
    .shares_ids = true};

} // namespace dramaturg::kinds
