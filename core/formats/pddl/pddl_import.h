#pragma once

#include "core/world/file/json_reader.h"

#include <string_view>

namespace dramaturg {

struct PddlRefusal {
    /// Whether the text given as `problem` is at fault, whatever it holds.
    bool in_problem = false;
    Unreadable why;
};

/// A world document made of a domain and a problem, which may be given either way round. It takes STRIPS and ADL,
/// with derived predicates and action costs, and refuses by name whatever else is used. `warnings` receives a sentence
/// for each thing that was assumed or passed over.
tl::expected<Json, PddlRefusal> import_pddl(std::string_view domain, std::string_view problem,
                                            std::vector<std::string>* warnings = nullptr);

enum class PddlKind : std::uint8_t { none, domain, problem };

/// Goes by the opening, "(define (domain" or "(define (problem", and reads no further.
PddlKind pddl_kind(std::string_view text);

} // namespace dramaturg
