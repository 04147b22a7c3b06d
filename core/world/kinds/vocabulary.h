#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto parts_of_speech = std::to_array<std::string_view>({"verb", "noun", "shortcut"});
inline constexpr auto vocabulary_fields = std::to_array<Field>({
    {"part",
     choice,
     "\"verb\"",
     "A verb is a command's first word, a noun any other, and a shortcut the whole of it.",
     nullptr,
     parts_of_speech,
     {},
     true},
    {"word", text, required, "The word as commands have it."},
    {"synonyms", texts, "[]", "What else the player may type for it."},
});
inline constexpr Shape vocabulary_entry{
    .noun = "vocabulary_entry", .fields = vocabulary_fields, .starter = R"({"part": "verb", "word": "word"})"};

inline constexpr DefinitionKind vocabulary_kind{
    .key = "vocabulary",
    .shape = &vocabulary_entry,
    .help = "The words of typed commands, with their synonyms.",
    .plural = "Vocabulary",
    .singular = "word for commands",
    .purpose = "The words that a player can type, with their synonyms. A word that only a verb’s commands have "
               "needs no entry.",
    .glyph = "keyboard",
    .topic = "adventures.md",
    .editor = "VocabularyEditor",
    .outline_rank = 110,
    .is_edited_as_list = true};

} // namespace dramaturg::kinds
