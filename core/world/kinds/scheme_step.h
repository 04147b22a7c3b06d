#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

extern const Shape scheme_step;

inline constexpr auto step_kinds = std::to_array<std::string_view>(
    {"do", "sequence", "selector", "random", "all", "any", "repeat", "for_each", "if", "check", "wait"});
inline constexpr auto scheme_step_fields = std::to_array<Field>({
    {"kind", choice, "\"do\"", "What kind of step it is.", nullptr, step_kinds},
    {"name", text, "", "What it is called in the tree."},
    {"notes", text, "", "The author's own notes."},
    {"weight", script, "\"1\"", "In a random selector: how likely it is to be tried first."},
    naming("plan", {"verb", reference, "", "The verb or scheme that is queued."}),
    {"with", fillings, "{}", "How its sockets are filled. Its subject is by default the scheme's.", &search},
    {"after", script, "", "Minutes until it is due."},
    {"within", script, "", "Minutes after which the step fails."},
    {"from_cause", flag, "false", "Whether those times count from the event that set off the scheme."},
    {"priority", script, "", "Higher goes before the subject's other plans."},
    {"urgent", flag, "false", "Whether it is performed even if its subject is busy."},
    {"unless", script, "", "A condition that drops the plan while it waits."},
    {"repeat", script, "", "How many further times it is performed."},
    {"when", script, "\"true\"", "The condition that is tested."},
    {"times", script, "", "The most passes; no limit by default."},
    {"minutes", script, "", "How long it waits at least."},
    {"until", script, "", "A condition that ends it, with success."},
    {"each", id, "\"each\"", "What its steps call the item."},
    {"in", script, "", "The list that it goes through."},
    {"steps", objects, "[]", "The steps inside it.", &scheme_step},
    {"otherwise", objects, "[]", "The steps that are taken if the condition does not hold.", &scheme_step},
});
inline const Shape scheme_step{"scheme_step", scheme_step_fields};

} // namespace dramaturg::kinds
