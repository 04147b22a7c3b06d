#pragma once

#include "core/world/kinds/rules.h"

namespace dramaturg::kinds {

inline constexpr auto wording_fields = std::to_array<Field>({
    {"id", text, "", "The end of its line's id. Without one, that is its place in the list, from 1."},
    {"text", text, required, "The words, with expressions and alternatives in braces."},
    {"when", script, "", "A condition for using it. Those that have none are used when no condition holds."},
    {"weight", amount, "1", "How likely it is to come before the others. With 0 it is never used."},
});
inline constexpr Shape wording{"wording", wording_fields};

inline constexpr Field may_repeat_field{"may_repeat", flag, "false",
                                        "Whether a wording can come again before the others have been used."};

inline constexpr auto phrase_fields = definition(std::to_array<Field>({
    {"parameters", objects, "[]", "What the phrase is about.", &parameter},
    {"text", wordings, required, "The words, or several wordings of them.", &wording},
    may_repeat_field,
}));
inline constexpr Shape phrase{
    .noun = "phrase", .fields = phrase_fields, .starter = R"({"text": "{at once|before long}"})"};

inline constexpr DefinitionKind phrases_kind{
    .key = "phrases",
    .shape = &phrase,
    .help = "Words that templates share.",
    .plural = "Phrases",
    .singular = "phrase",
    .purpose = "Words with a name, written once and put in any sentence by that name in braces.",
    .glyph = "quote",
    .topic = "wording.md#phrases",
    .editor = "PhraseEditor",
    .outline_rank = 145};

} // namespace dramaturg::kinds
