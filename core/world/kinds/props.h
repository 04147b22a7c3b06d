#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto prop_fields = definition(std::to_array<Field>({
    short_name_field,
    introduction_field,
    naming("stage", {"stage", reference, "\"nowhere\"", "Where it lies when nobody carries it."}),
    naming("actor", {"owner", reference, "", "The actor it belongs to."}),
    {"carried", flag, "false", "Whether it goes where its owner goes."},
    {"in_play", flag, "true", "Whether it is in the story."},
    naming("past_event", {"inscribed", references, "[]", "Events of the backstory that whoever reads it learns of."}),
    synonyms_field,
    former_names_field,
    traits_field,
    relations_field,
    portrait_field,
}));
inline constexpr Shape prop{.noun = "prop", .fields = prop_fields, .is_titled_by_name = true};

inline constexpr DefinitionKind props_kind{.key = "props",
                                           .shape = &prop,
                                           .help = "Objects.",
                                           .plural = "Props",
                                           .singular = "prop",
                                           .purpose = "Objects that lie on a stage or are carried.",
                                           .glyph = "key",
                                           .topic = "build.md#actors-stages-and-props",
                                           .editor = "ThingEditor",
                                           .outline_rank = 30,
                                           .is_basic = true,
                                           .shares_ids = true};

} // namespace dramaturg::kinds
