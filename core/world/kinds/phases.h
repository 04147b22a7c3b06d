#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto phase_fields = definition(std::to_array<Field>({
    {"minutes", time, "1", "How long it lasts."},
    {"seam", flag, "false", "Whether it has no turns, so that only Fate acts."},
    {"order", script, "", "The actors who take turns, in order; priority order by default."},
    {"actions", script, "\"1\"", "How many events `subject` may perform in one turn."},
    {"on_start", script, "", "Statements run before its first minute."},
    {"after_turn", script, "", "Statements run after each turn of `subject`, skipped ones too."},
    {"on_end", script, "", "Statements run after its last minute."},
}));
inline constexpr Shape phase{"phase", phase_fields};

inline constexpr DefinitionKind phases_kind{.key = "phases",
                                            .shape = &phase,
                                            .help = "The parts of a day, which repeat.",
                                            .plural = "Phases",
                                            .singular = "phase",
                                            .purpose = "The parts of a day, which repeat in the order of the outline.",
                                            .glyph = "sunrise",
                                            .topic = "days.md",
                                            .editor = "PhaseEditor",
                                            .outline_rank = 160};

} // namespace dramaturg::kinds
