#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto others_choices = std::to_array<std::string_view>({"any", "none", "some"});

inline constexpr auto audience_fields = definition(std::to_array<Field>({
    {"present", script, "\"[]\"", "Who must be with the subject."},
    {"absent", script, "\"[]\"", "Who must not be with the subject."},
    {"others", choice, "\"any\"", "Whether anybody else may, or must, be there.", nullptr, others_choices},
    {"unconscious", flag, "false", "Whether those who must be present may be unconscious."},
    {"when", script, "\"true\"", "One more condition."},
    {"witnesses", script, "\"here\"", "Who learns of the event, besides the subject."},
    {"hidden", flag, "false", "Whether the event is left out of what a player reads."},
}));
inline constexpr Shape audience{"audience", audience_fields};

inline constexpr DefinitionKind audiences_kind{
    .key = "audiences",
    .shape = &audience,
    .help = "Who must be there for a verb, and who witnesses it.",
    .plural = "Audiences",
    .singular = "audience",
    .purpose = "Who must be there, or away, for a verb to happen, and who learns of it.",
    .glyph = "eye",
    .topic = "world-format.md#audiences",
    .editor = "AudienceEditor",
    .outline_rank = 90};

} // namespace dramaturg::kinds
