#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto sketch_fields = std::to_array<Field>({
    naming("verb", {"verb", reference, "", "What happens."}),
    {"cast", names, "{}", "What fills its subject and its sockets. Those left out are open."},
});
inline constexpr Shape sketch{"sketch", sketch_fields};

inline constexpr auto beat_fields = std::to_array<Field>({
    {"name", text, "", "What it is called on the board."},
    {"notes", text, "", "The author's own notes."},
    {"events", objects, "[]", "What happens in it, in any order.", &sketch},
    naming("goal", {"goal", reference, "", "A goal that must hold for the beat to be over."}),
});
inline constexpr Shape beat{"beat", beat_fields};

inline constexpr auto storyboard_fields = definition(std::to_array<Field>({
    planner_lexicon,
    {"beats", objects, "[]", "Its key moments, in order.", &beat},
    {"banned", objects, "[]", "Events that the planner may not add.", &sketch},
    {"completion", objects, "[]", "The events of a completion that is used for as long as it works.", &sketch},
}));
inline constexpr Shape storyboard{
    .noun = "storyboard", .fields = storyboard_fields, .starter = R"({"beats": [{}]})", .is_titled_by_name = true};

inline constexpr DefinitionKind storyboards_kind{
    .key = "storyboards",
    .shape = &storyboard,
    .help = "Key moments, for the planner to fill in.",
    .plural = "Storyboards",
    .singular = "storyboard",
    .purpose = "Key moments in order. The planner fills in their cast, and the events between.",
    .glyph = "film",
    .topic = "planning.md",
    .editor = "StoryboardEditor",
    .outline_rank = 210};

} // namespace dramaturg::kinds
