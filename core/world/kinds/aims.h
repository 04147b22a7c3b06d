#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto aim_fields = definition(std::to_array<Field>({
    naming("pattern", {"pattern", reference, "", "The shape of story that is wanted."}),
    {"cast", names, "{}", "Who or what must fill some of the pattern’s names."},
    {"ending", text, "", "Or the ending that is wanted, as `end_story` names it."},
    {"pace", time, "0", "Or the most minutes for which nothing may reach the protagonist."},
    {"avoid", flag, "false", "Keep the pattern or the ending from coming about."},
    {"weight", amount, "1", "How much it counts beside other aims."},
    {"from", time, "0", "The first minute in which it counts."},
    {"until", time, "", "The last minute in which it counts."},
    {"active", flag, "true", "Whether the director works towards it."},
}));
inline constexpr Shape aim{.noun = "aim", .fields = aim_fields, .is_titled_by_name = true};

inline constexpr DefinitionKind aims_kind{
    .key = "aims",
    .shape = &aim,
    .help = "What the director is to bring about or avoid.",
    .plural = "Aims",
    .singular = "aim",
    .purpose = "What you hope for. The director bends the story towards it, by choosing the luck.",
    .glyph = "signpost",
    .topic = "directing.md",
    .editor = "AimEditor",
    .outline_rank = 215};

inline constexpr auto move_fields = std::to_array<Field>({
    naming("verb", {"verb", reference, "", "What Fate performs."}),
    {"cost", amount, "0.1", "It is made only if it gains more than this share of an aim of weight 1."},
});
inline constexpr Shape directors_move{"move", move_fields};

} // namespace dramaturg::kinds
