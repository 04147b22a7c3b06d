#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto trait_fields = definition(std::to_array<Field>({
    {"of", choice, "\"actor\"", "What has this trait.", nullptr, trait_owners, {}, true},
    type_field,
    default_field,
    low_field,
    high_field,
    fixed_field,
    {"visible", flag, "false", "Whether others can see its true value."},
    {"fades", amount, "0", "The share of the way back to the default that it goes each minute."},
}));
inline constexpr Shape trait{
    .noun = "trait", .fields = trait_fields, .starter = R"({"of": "actor", "type": "bounded"})"};

inline constexpr DefinitionKind traits_kind{.key = "traits",
                                            .shape = &trait,
                                            .help = "Values that things have.",
                                            .plural = "Traits",
                                            .singular = "trait",
                                            .purpose = "Values that each actor, prop or stage has, such as temper.",
                                            .glyph = "sliders",
                                            .topic = "world-format.md#traits-relations-rules-and-words",
                                            .editor = "FactEditor",
                                            .outline_rank = 120,
                                            .is_basic = true,
                                            .shares_ids = true};

} // namespace dramaturg::kinds
