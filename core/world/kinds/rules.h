#pragma once

#include "core/world/kinds/common.h"

namespace dramaturg::kinds {

inline constexpr auto parameter_fields = definition(std::to_array<Field>({type_field}));
inline constexpr Shape parameter{.noun = "parameter", .fields = parameter_fields, .starter = R"({"type": "actor"})"};

inline constexpr auto rule_fields = definition(std::to_array<Field>({
    {"parameters", objects, "[]", "What the rule is asked about.", &parameter},
    {"value", script, required, "The expression that answers it."},
    {"from_game", flag, "false", "Whether a game answers it. The value then stands in wherever none does."},
}));
inline constexpr Shape rule{.noun = "rule",
                            .fields = rule_fields,
                            .starter = R"({"parameters": [{"id": "who", "type": "actor"}], "value": "who.conscious"})"};

inline constexpr DefinitionKind rules_kind{.key = "rules",
                                           .shape = &rule,
                                           .help = "Named expressions.",
                                           .plural = "Rules",
                                           .singular = "rule",
                                           .purpose = "Questions with names, written once and asked in any script.",
                                           .glyph = "braces",
                                           .topic = "scripts.md",
                                           .editor = "RuleEditor",
                                           .outline_rank = 140};

} // namespace dramaturg::kinds
