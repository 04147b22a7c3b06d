#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto lexicon_fields = definition(std::to_array<Field>({
    {"verbs", weights, "{}", "Its verbs and their weights."},
    {"cosmetic", flag, "false",
     "Whether its verbs only pass the time: they have no effects, and give way to any plan."},
}));
inline constexpr Shape lexicon{"lexicon", lexicon_fields};

inline constexpr DefinitionKind lexicons_kind{
    .key = "lexicons",
    .shape = &lexicon,
    .help = "Sets of weighted verbs.",
    .plural = "Lexicons",
    .singular = "lexicon",
    .purpose = "Weighted sets of verbs, from which a group’s idle actors draw, or with which the planner plans.",
    .glyph = "book",
    .topic = "world-format.md#lexicons-and-phases",
    .editor = "LexiconEditor",
    .outline_rank = 100};

} // namespace dramaturg::kinds
