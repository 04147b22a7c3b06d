#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto status_fields = definition(std::to_array<Field>({
    {"slot", text, "", "Where it sits on whatever bears it, such as “ailments”."},
    {"category", text, "", "Its kind within that slot, such as “fevers”."},
}));
inline constexpr Shape status{"status", status_fields};

inline constexpr DefinitionKind statuses_kind{
    .key = "statuses",
    .shape = &status,
    .help = "What can be put on a thing for a time.",
    .plural = "Statuses",
    .singular = "status",
    .purpose = "Conditions that effects give to somebody or something for a time, such as a fever or a siege.",
    .glyph = "tag",
    .topic = "days.md",
    .editor = "StatusEditor",
    .outline_rank = 170,
    .shares_ids = true};

} // namespace dramaturg::kinds
