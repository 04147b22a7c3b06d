#pragma once

#include "core/eval/expressions.h"

namespace dramaturg {

/// The items of a question's list that its `where` could let through.
struct Shortlist {
    Items items;
    std::size_t first = 0;
    /// Whether `items` came from an index, and has events that are not in the list.
    bool has_strays = false;
    /// Whether all from `first` on are sure to be let through, and nobody wants to know how they were learned.
    bool is_exact = false;
};

Shortlist eval_shortlist(Evaluation& eval, const Node& question);

inline bool is_stray(const Evaluation& eval, const Shortlist& list, Page page) {
    const Historybook& history = eval.state.history;
    return list.items.knower() ? !eval.state.knowledge.knows(history, list.items.knower(), page)
                               : history[page].is_claim();
}

} // namespace dramaturg
