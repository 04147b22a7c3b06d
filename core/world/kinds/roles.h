#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto option_fields = std::to_array<Field>({
    naming("plan", {"verb", reference, "", "What the reactor plans. Without it, this is the choice to do nothing."}),
    {"notes", text, "", "The author's own notes."},
    {"when", script, "\"true\"", "Whether the option is on offer."},
    {"with", fillings, "{}", "How its sockets are filled. Those left out are cast later.", &search},
    {"inclination", script, "\"0\"", "How much the reactor wants it; the highest wins."},
    {"effects", script, "", "What changes in choosing it."},
    {"after", script, "", "Minutes until it is due."},
    {"within", script, "", "Minutes until it expires."},
    {"from_cause", flag, "false", "Whether those times count from the event reacted to."},
    {"priority", script, "", "Higher goes before the reactor's other plans."},
    {"urgent", flag, "false", "Whether it happens in this same minute."},
    {"unless", script, "", "A condition that drops the plan while it waits."},
    {"repeat", script, "", "How many further times it is performed."},
});
inline constexpr Shape option{"option", option_fields};

inline constexpr auto role_fields = definition(std::to_array<Field>({
    {"when", script, "\"true\"", "Who takes this role. A reactor takes the first that fits."},
    {"fate", flag, "false", "Whether it is Fate's role instead of the witnesses'."},
    {"continues", flag, "false", "Whether the reactor goes on to take the next role that fits, too."},
    {"effects", script, "", "What changes in taking the role."},
    {"options", objects, "[]", "What the reactor may plan.", &option},
}));
inline constexpr Shape role{"role", role_fields};

inline constexpr DefinitionKind roles_kind{
    .key = "roles",
    .shape = &role,
    .help = "Ways to react that several verbs share.",
    .plural = "Shared roles",
    .singular = "shared role",
    .purpose = "Ways to react that are written once, and that any verb can add after its own.",
    .glyph = "person-fill",
    .topic = "world-format.md#verbs",
    .editor = "SharedRoleEditor",
    .outline_rank = 80};

} // namespace dramaturg::kinds
