#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto past_event_fields = definition(std::to_array<Field>({
    naming("verb", {"verb", reference, "", "What happened. Its effects do not run, and nobody reacts until told."}),
    {"with", fillings, "{}", "What fills its subject and each socket.", &search},
    naming("stage", {"stage", reference, "\"nowhere\"", "Where it happened."}),
    naming("actor", {"known_by", references, "[]", "Who knows of it, besides its subject or the liar."}),
    naming("actor", {"claimed_by", reference, "", "Makes it a lie of this actor's. It never happened."}),
}));
inline constexpr Shape past_event{"past_event", past_event_fields};

inline constexpr DefinitionKind backstory_kind{
    .key = "backstory",
    .shape = &past_event,
    .help = "Events before minute 0.",
    .plural = "Backstory",
    .singular = "past event",
    .purpose = "What happened, or is said to have happened, before minute 0, and who knows of it.",
    .glyph = "clock-history",
    .topic = "knowledge.md",
    .editor = "PastEventEditor",
    .outline_rank = 70,
    .shares_ids = true};

} // namespace dramaturg::kinds
