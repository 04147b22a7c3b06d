#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto group_fields = definition(std::to_array<Field>({
    naming("thing", {"members", references, "[]", "The things in it."}),
    naming("lexicon", {"lexicon", reference, "", "What its actors do when they have no plan and no urge."}),
    synonyms_field,
    former_names_field,
    traits_field,
    relations_field,
}));
inline constexpr Shape group{.noun = "group", .fields = group_fields, .is_titled_by_name = true};

inline constexpr DefinitionKind groups_kind{
    .key = "groups",
    .shape = &group,
    .help = "Sets of things.",
    .plural = "Groups",
    .singular = "group",
    .purpose = "Sets of actors or things. A group can give its actors a lexicon for their idle minutes.",
    .glyph = "collection",
    .topic = "crowds.md",
    .editor = "ThingEditor",
    .outline_rank = 40,
    .shares_ids = true};

} // namespace dramaturg::kinds
