#pragma once

#include "core/world/file/definition.h"

// The ids of the lines that are not in scripts. docs/translating.md lists them.
namespace dramaturg {

/// "ida/name", "insult/choice".
std::string line_id(const Definition& owner, std::string_view part);
std::string line_id(const Named& owner, std::string_view part);
std::string line_id_of_vocabulary(const Definition& entry);

/// That of the line itself, for one of a further wording of it.
inline std::string_view base_of_line_id(std::string_view id) { return id.substr(0, id.find('+')); }

/// What `depart_for` and `arrive_at` read as without a text. The id of each line ends in "text/0".
inline constexpr std::array<std::string_view, 2> travel_texts{"{subject} departs for {destination}.",
                                                              "{subject} arrives at {destination}."};

/// The translation of a wording that the language does without.
inline constexpr std::string_view dropped_wording = "-";

} // namespace dramaturg
