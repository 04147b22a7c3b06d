#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto relation_fields = definition(std::to_array<Field>({
    {"from", choice, "\"actor\"", "The kind of thing that has it.", nullptr, kinds_of_thing, {}, true},
    {"to", choice, "\"actor\"", "The kind of thing that it points at.", nullptr, kinds_of_thing, {}, true},
    type_field,
    default_field,
    low_field,
    high_field,
    fixed_field,
    {"mutual", flag, "false", "Whether both directions are one value."},
}));
inline constexpr Shape relation{
    .noun = "relation", .fields = relation_fields, .starter = R"({"from": "actor", "to": "actor", "type": "bounded"})"};

inline constexpr DefinitionKind relations_kind{.key = "relations",
                                               .shape = &relation,
                                               .help = "Values between two things.",
                                               .plural = "Relations",
                                               .singular = "relation",
                                               .purpose = "Values between two, such as one actor’s trust in another.",
                                               .glyph = "arrow-left-right",
                                               .topic = "world-format.md#traits-relations-rules-and-words",
                                               .editor = "FactEditor",
                                               .outline_rank = 130};

} // namespace dramaturg::kinds
