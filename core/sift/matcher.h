#pragma once

#include "core/eval/evaluator.h"
#include "core/eval/noticing.h"
#include "core/sift/step_index.h"

namespace dramaturg {

/// The start of a match, and why it goes no further.
struct NearMiss {
    /// In the order in which they are tested.
    enum class Obstacle : std::uint8_t { no_event, names, window, cause, where, unless, too_few };

    Match start;
    std::size_t step = 0;
    Obstacle obstacle = Obstacle::no_event;
    /// The event that came nearest or, for `unless`, the one that rules it out; otherwise 0.
    Page page = 0;
};

/// How far the best start of a match gets.
struct Reach {
    /// How many of the plain steps it has.
    std::size_t steps = 0;
    /// The last of those, and its event.
    std::size_t step = 0;
    Page page = 0;
};

/// Finds one pattern's matches. Each event that could be a match's last plain step starts a search backwards, so a
/// match is found when it is complete, and nothing partial is kept.
class Matcher {
public:
    /// Thrown at a limit, or when cancelled.
    struct Stopped {
        std::string reason;
    };
    using MatchesOf = std::function<const std::vector<Match>*(PatternId)>;

    Matcher(const Chronicle& chronicle, const Pattern& pattern, Evaluator& eval, const SiftLimits& limits,
            const MatchesOf& matches_of);

    /// Finds only the matches in which these names have these values. Call it before `advance`.
    void fix_cast(std::span<const Noticing::Binding> cast) { cast_.assign(cast.begin(), cast.end()); }
    void advance(Page last, const std::function<bool()>& cancelled);
    /// In the order of their last plain steps, and without the loose steps after that.
    [[nodiscard]] const std::vector<Match>& found() const { return found_; }
    /// Whole, and sorted by their pages.
    std::vector<Match> matches();
    /// The latest few of the starts that get furthest.
    std::vector<NearMiss> near_misses(std::size_t most);
    /// Of the starts and matches whose last event comes after a page, the earliest of those with most steps.
    Reach furthest(Page after);

private:
    using Entry = StepIndex::Entry;
    using Obstacle = NearMiss::Obstacle;

    /// A search in progress. Each choice works on a copy.
    struct Search {
        Match match;
        /// For each step: the pages that later steps' causes allow it, if they say.
        Few<std::shared_ptr<const std::vector<Page>>, 4> allowed;
        /// The steps whose `where` has been tested.
        std::uint64_t tested = 0;
    };

    // matcher.cpp
    [[nodiscard]] Search blank_search() const;
    /// `advance` may leave the indexes behind until there is a search to make.
    void catch_up();
    void spend();
    static bool bind(Match& match, const StepIndex& index, const EventTest& test, Entry entry);
    void choose(Search search, std::size_t step, Entry entry);
    void search_before(const Search& search, std::size_t later);
    bool narrow_causes(Search& search, std::size_t step);
    Page floor_of(const Search& search, std::size_t step, std::size_t later);
    bool test_wheres(Search& search, std::size_t step, bool all);
    void finish(Search search);
    [[nodiscard]] Page first_page_within(Minute minutes, Page before) const;

    // matcher_forward.cpp
    /// Why an entry does not fit after a match so far; nothing if it does, and `match` then has its names.
    std::optional<Obstacle> refuse(Match& match, StepIndex& index, const EventTest& test, Entry entry);
    bool has_ancestor(Page page, std::size_t step, const Match& match);
    Page excluding_event(const Match& match, std::size_t exclusion);
    /// Fills the loose steps from `first` up to `end`, and returns the first that gets too few, or `end`.
    std::size_t fill_loose(Match& match, std::size_t first, std::size_t end);
    [[nodiscard]] std::pair<Page, Page> room_for(const Match& match, std::size_t step) const;
    NearMiss explain(Match start, std::size_t step);

    const Chronicle& chronicle_;
    const Pattern& pattern_;
    Evaluator& eval_;
    const SiftLimits& limits_;
    std::vector<Noticing::Binding> cast_;
    std::vector<StepIndex> steps_;
    std::vector<StepIndex> exclusions_;
    /// For each step, the names that its `where` reads.
    std::vector<std::vector<std::uint32_t>> reads_;

    /// The plain step that searches start from; for near misses, an earlier one.
    std::size_t last_ = 0;
    Page seen_ = 0;
    Entry searched_ = 0;
    std::uint64_t tries_ = 0;
    std::function<bool()> cancelled_;
    std::vector<Match> found_;
};

} // namespace dramaturg
