#pragma once

#include "core/eval/evaluator.h"

#include <map>

namespace dramaturg {

/// The best few of a long list of events, by a `prefer` that goes by the event and its salience alone. They are kept up
/// as the list grows, so that picking the freshest or the most talked of does not go through all that is remembered.
class Favourites {
public:
    struct Favourite {
        double score = 0;
        Page page = 0;
    };

    /// The best first, and of two that are as good the older. Empty if the whole list has to be scored.
    std::span<const Favourite> find(const ScriptContext& context, Evaluator& eval, const Items& list, ScriptId prefer,
                                    const Scope& scope);
    /// Call it when the story has gone back.
    void clear() { rankings_.clear(); }

private:
    class Update;
    struct Ranking {
        std::vector<Favourite> best;
        /// How much of the history it has taken in.
        Page pages = 0;
        std::uint32_t hearings = 0;
    };

    std::map<std::pair<const PageList*, ScriptId>, Ranking> rankings_;
};

} // namespace dramaturg
