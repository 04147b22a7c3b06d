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
    /// If it is exact but for that: the sources of all.
    const PageList* sources = nullptr;

    [[nodiscard]] bool can_be_counted() const { return is_exact || sources != nullptr; }
};

Shortlist eval_shortlist(Evaluation& eval, const Node& question);

/// Notes how its last so many items were learned or, if it has `sources`, how all were.
void note_sources(Evaluation& eval, const Shortlist& list, std::size_t count);

inline bool is_stray(const Evaluation& eval, const Shortlist& list, Page page) {
    const Historybook& history = eval.state.history;
    return list.items.knower() ? !eval.state.knowledge.knows(history, list.items.knower(), page)
                               : history[page].is_claim();
}

} // namespace dramaturg
