#pragma once

#include "core/editing/reaction_map.h"

namespace dramaturg {

/// A survey whose warnings also point out what is allowed but is probably not meant.
struct Review : Survey {
    std::shared_ptr<const Json> document;
    ReactionMap reactions;
    /// The places in `problems`, by their pointers.
    std::vector<std::size_t> by_pointer;

    /// The gravest problem at a pointer, or with `inside` anywhere under it; null if there is none.
    [[nodiscard]] const Diagnostic* problem_at(const Pointer& pointer, bool inside) const;
    [[nodiscard]] std::vector<const Diagnostic*> problems_in(const Pointer& pointer) const;
};

Review review(std::shared_ptr<const Json> document);

} // namespace dramaturg
