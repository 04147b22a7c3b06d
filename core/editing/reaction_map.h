#pragma once

#include "core/world/compile/compile.h"

namespace dramaturg {

/// Which verb leads to which, by an option, a `queue` or a step. Verbs go by their places in the file's list, and the
/// schemes follow them.
struct ReactionMap {
    struct Node {
        std::vector<std::size_t> leads_to;
        std::vector<std::size_t> comes_from;
        /// How it comes about without another verb: "an urge", "the opening".
        std::vector<std::string> starts;
        /// Whether anything can bring it about.
        bool reached = false;
        /// Its column is the fewest reactions from a start.
        int column = 0;
        int row = 0;
        Pointer pointer;

        [[nodiscard]] bool is_dead_end() const { return leads_to.empty(); }
    };

    std::vector<Node> verbs;
};

ReactionMap map_reactions(const Json& document, const Survey& surveyed);

} // namespace dramaturg
