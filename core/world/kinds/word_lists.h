#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto word_fields = definition(
    std::to_array<Field>({{"value", number, "0", "What `.value` gives."}, synonyms_field, former_names_field}));
inline constexpr Shape listed_word{.noun = "word", .fields = word_fields, .is_titled_by_name = true};

inline constexpr auto word_list_fields =
    definition(std::to_array<Field>({{"words", objects, "[]", "Its words.", &listed_word}}));
inline constexpr Shape word_list{"word_list", word_list_fields};

inline constexpr DefinitionKind word_lists_kind{
    .key = "word_lists",
    .shape = &word_list,
    .help = "Types made of the author's own words.",
    .plural = "Word lists",
    .singular = "word list",
    .purpose = "Words of your own, such as insults, that can fill a socket or a trait.",
    .glyph = "card-list",
    .topic = "world-format.md#traits-relations-rules-and-words",
    .editor = "WordListEditor",
    .outline_rank = 150};

} // namespace dramaturg::kinds
