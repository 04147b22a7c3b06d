#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto page_themes = std::to_array<std::string_view>({"book", "plain", "typewriter"});
inline constexpr auto publication_fields = std::to_array<Field>({
    {"author", text, "", "The name under the title."},
    {"blurb", text, "", "A few lines that come before the story."},
    {"cover", text, "", "A picture above the title: a PNG or JPEG, as a data: address in base 64."},
    {"theme", choice, "\"book\"", "The page's type and colours. Each has a light and a dark form.", nullptr,
     page_themes},
    {"seed", amount, "", "With one, every game has the same luck. Without, each has its own."},
    naming("storyboard", {"storyboard", reference, "", "A storyboard that is completed, and played in every game."}),
    {"hindsight", flag, "true", "Whether the reader may see at the end what really happened."},
});
inline constexpr Shape publication{"publication", publication_fields};

} // namespace dramaturg::kinds
