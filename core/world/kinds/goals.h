#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto goal_fields =
    definition(std::to_array<Field>({{"when", script, required, "The condition to reach."}, planner_lexicon}));
inline constexpr Shape goal{.noun = "goal", .fields = goal_fields, .starter = R"({"when": "true"})"};

inline constexpr DefinitionKind goals_kind{.key = "goals",
                                           .shape = &goal,
                                           .help = "Conditions to plan towards.",
                                           .plural = "Goals",
                                           .singular = "goal",
                                           .purpose = "Conditions to plan towards, in the Storyboard workspace.",
                                           .glyph = "bullseye",
                                           .topic = "planning.md",
                                           .editor = "GoalEditor",
                                           .outline_rank = 200};

} // namespace dramaturg::kinds
