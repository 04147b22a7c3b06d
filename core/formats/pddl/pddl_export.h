#pragma once

#include "core/planner/planner.h"

#include <tl/expected.hpp>

namespace dramaturg {

struct PddlExport {
    std::string domain;
    std::string problem;
    std::vector<LeftOut> left_out;
    /// What every cost has been multiplied by, since planners take only whole ones.
    Cost cost_scale = 1;
};

/// A goal and its lexicon, with an action for each cast that can ever be performed. The error says why there is none.
tl::expected<PddlExport, Solution> export_pddl(const std::shared_ptr<const World>& world, const PlanRequest& request);

/// Whether a text is a problem as an export lays it out.
bool is_exported_problem(std::string_view text);

} // namespace dramaturg
