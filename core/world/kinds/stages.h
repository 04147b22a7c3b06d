#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto exit_fields = std::to_array<Field>({
    naming("stage", {"to", text, required, "The stage it leads to. An exit is one-way."}),
    {"name", text, "", "What readers see."},
    {"minutes", time, "1", "How long the way takes."},
    {"when", script, "", "A condition without which it cannot be taken."},
});
inline constexpr Shape exit{"exit", exit_fields};

inline constexpr auto stage_fields = definition(std::to_array<Field>({
    short_name_field,
    {"preposition", text, "", "What comes before its name when somebody is there, such as “aboard”."},
    {"x", number, "0", "Its place on the map, left to right."},
    {"y", number, "0", "Its place on the map, top to bottom."},
    {"open", flag, "true", "Whether travellers can enter."},
    naming("actor", {"owner", reference, "", "The actor who last did something here."}),
    {"exits", objects, "[]", "The ways out.", &exit},
    synonyms_field,
    former_names_field,
    traits_field,
    relations_field,
    portrait_field,
}));
inline constexpr Shape stage{.noun = "stage", .fields = stage_fields, .is_titled_by_name = true};

inline constexpr DefinitionKind stages_kind{.key = "stages",
                                            .shape = &stage,
                                            .help = "Places.",
                                            .plural = "Stages",
                                            .singular = "stage",
                                            .purpose =
                                                "The places where things happen. Actors meet only on the same stage.",
                                            .glyph = "geo-alt",
                                            .topic = "build.md#actors-stages-and-props",
                                            .editor = "ThingEditor",
                                            .outline_rank = 20,
                                            .is_basic = true,
                                            .shares_ids = true};

} // namespace dramaturg::kinds
