#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr Field step_verb{"verb", some_texts, "", "The event has one of these verbs."};
inline constexpr Field step_tag{"tag", some_texts, "", "The event has one of these tags."};
inline constexpr Field step_cast{"cast", names, "{}", "A name for each socket; one name is one value."};
inline constexpr Field step_triggered{"triggered_by", some_texts, "",
                                      "An earlier step that is among its direct causes."};
inline constexpr Field step_caused{"caused_by", some_texts, "", "An earlier step that is among its ancestors."};
inline constexpr Field step_where{"where", script, "", "A condition over the names and steps so far."};

inline constexpr auto count_fields = std::to_array<Field>({
    {"min", amount, "1", "The fewest events that will do."},
    {"max", amount, "", "The most that are taken; all by default."},
});
inline constexpr Shape event_count{"count", count_fields};

inline constexpr auto step_fields = definition(std::to_array<Field>({
    step_verb,
    step_tag,
    naming("pattern",
           {"pattern", reference, "", "The step is a match of this earlier pattern, whose names `cast` binds."}),
    step_cast,
    step_triggered,
    step_caused,
    step_where,
    {"within", time, "", "The most minutes since the step before."},
    {"optional", flag, "false", "Whether the pattern matches without it."},
    {"many", object, "", "Makes it take every event that fits between its neighbours.", &event_count},
}));
inline constexpr Shape step{"step", step_fields};

inline constexpr auto exclusion_fields = std::to_array<Field>({
    step_verb,
    step_tag,
    step_cast,
    step_triggered,
    step_caused,
    step_where,
    {"after", text, required, "The step after which such an event rules out the match."},
    {"before", text, required, "The step before which it does."},
});
inline constexpr Shape exclusion{"exclusion", exclusion_fields};

inline constexpr auto pattern_fields = definition(std::to_array<Field>({
    {"events", objects, "[]", "Its steps, in page order.", &step},
    {"unless", objects, "[]", "Events that rule out a match.", &exclusion},
    {"within", time, "", "The most minutes from its first event to its last."},
}));
inline constexpr Shape pattern{.noun = "pattern",
                               .fields = pattern_fields,
                               .starter = R"({"events": [{"id": "first"}]})",
                               .is_titled_by_name = true};

inline constexpr DefinitionKind patterns_kind{.key = "patterns",
                                              .shape = &pattern,
                                              .help = "Shapes of story to look for.",
                                              .plural = "Patterns",
                                              .singular = "pattern",
                                              .purpose = "Shapes of story, which the Sift workspace looks for.",
                                              .glyph = "funnel",
                                              .topic = "sifting.md#patterns",
                                              .editor = "PatternEditor",
                                              .outline_rank = 190};

} // namespace dramaturg::kinds
