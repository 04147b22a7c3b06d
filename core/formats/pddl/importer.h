#pragma once

#include "core/formats/importing/importer.h"

namespace dramaturg {

Importer pddl_importer();

/// Where the problem goes that is exported with a domain: "heist.pddl" gives "heist.problem.pddl".
std::string problem_beside(const std::string& domain);

} // namespace dramaturg
