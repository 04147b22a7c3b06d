#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto translated_line_fields = std::to_array<Field>({
    {"id", text, required, "That of the line. A further wording of it has “+” and a number after that."},
    {"source", text, "", "The words that were translated. If the line now has others, this is stale."},
    {"translation", text, required, "The words in this language."},
});
inline constexpr Shape translated_line{"translated_line", translated_line_fields};

inline constexpr auto translation_fields = definition(std::to_array<Field>({
    {"lines", objects, "[]", "Each line that has been translated.", &translated_line},
}));
inline constexpr Shape translation{.noun = "translation", .fields = translation_fields};

inline constexpr DefinitionKind translations_kind{
    .key = "translations",
    .shape = &translation,
    .help = "Its words in other languages. The id of each is the code of its language, such as “fr” or “pt_br”.",
    .plural = "Translations",
    .singular = "translation",
    .purpose = "The world’s words in other languages. The id of each is its language’s code, such as fr or pt_br.",
    .glyph = "translate",
    .topic = "translating.md",
    .editor = "TranslationEditor",
    .outline_rank = 300};

} // namespace dramaturg::kinds
