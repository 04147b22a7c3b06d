#pragma once

#include "core/play/branches.h"
#include "core/world/file/json_reader.h"

namespace dramaturg {

/// Branches of one version of a world, with the ids in their choices, cues and what-ifs changed to those of another.
/// A null world stands for the one in which nothing was ever renamed.
std::vector<Branch> carry_over(std::vector<Branch> branches, const Json& from, const Json& to);

/// The same for an expression that needs no subject.
std::string carry_over(std::string expression, const Json& from, const Json& to);

} // namespace dramaturg
