#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto pronoun_choices = std::to_array<std::string_view>({"they", "she", "he", "it"});
inline constexpr auto colour_choices =
    std::to_array<std::string_view>({"amber", "vermilion", "green", "blue", "sky", "pink", "yellow", "silver"});

inline constexpr auto actor_fields = definition(std::to_array<Field>({
    short_name_field,
    introduction_field,
    {"pronouns", choice, "\"they\"", "What `they`, `them` and `their` give.", nullptr, pronoun_choices},
    {"colour", choice, "", "Their colour on the map and the timeline.", nullptr, colour_choices},
    naming("stage", {"stage", reference, "\"nowhere\"", "Where they start."}),
    {"priority", number, "0", "Higher goes earlier in each minute."},
    {"active", flag, "true", "Whether they are in the story."},
    {"conscious", flag, "true", "Whether they can act and witness."},
    {"occupied_until", time, "0", "The first minute in which they are free."},
    naming("actor", {"spying_on", reference, "", "The actor they follow, unseen."}),
    naming("stage", {"target_stage", reference, "", "The stage they are making for."}),
    {"stays", flag, "false", "Whether they never set out by themselves."},
    {"wanders", amount, "0", "The percent chance, in each minute with nowhere to be, that they stroll off."},
    synonyms_field,
    former_names_field,
    traits_field,
    relations_field,
    {"beliefs", relations, "{}", "For each trait, what they believe of others at the start."},
    {"confidence", relations, "{}", "For each trait, how sure they are of those beliefs at the start."},
    portrait_field,
}));
inline constexpr Shape actor{.noun = "actor", .fields = actor_fields, .is_titled_by_name = true};

inline constexpr DefinitionKind actors_kind{
    .key = "actors",
    .shape = &actor,
    .help = "People.",
    .plural = "Actors",
    .singular = "actor",
    .purpose = "The people of the story. Each takes a turn every minute, in the order of the outline.",
    .glyph = "people",
    .topic = "build.md#actors-stages-and-props",
    .editor = "ThingEditor",
    .outline_rank = 10,
    .is_basic = true,
    .shares_ids = true};

} // namespace dramaturg::kinds
