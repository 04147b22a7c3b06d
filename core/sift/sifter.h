#pragma once

#include "core/sift/matcher.h"

namespace dramaturg {

/// What sifting found for one pattern.
struct Sifting {
    PatternId pattern;
    std::vector<Match> matches;
    /// Why there may be more; empty if these are all.
    std::string stop;
    /// Only if there is no match.
    std::vector<NearMiss> near_misses;
};

/// Sifts a history for a world's patterns. Advancing by a little at a time, or all at once, finds the same.
class Sifter {
public:
    /// With `only`, the other patterns are left out unless it needs them.
    Sifter(Chronicle chronicle, const SiftLimits& limits = {}, PatternId only = {});
    Sifter(const Sifter&) = delete;
    Sifter& operator=(const Sifter&) = delete;
    ~Sifter() = default;

    [[nodiscard]] const Chronicle& chronicle() const { return chronicle_; }
    /// For its only pattern, before it advances: see `Matcher::fix_cast`.
    void fix_cast(std::span<const Noticing::Binding> cast) { work_.at(only_).matcher->fix_cast(cast); }
    /// For its only pattern: see `Matcher::furthest`.
    Reach furthest(Page after);
    /// Takes in the history up to `last`. After a cancellation its patterns are stopped.
    void advance(Page last, const std::function<bool()>& cancelled = nullptr);
    /// In the order of the world's patterns.
    std::vector<Sifting> results(std::size_t near_misses = 0);
    /// The matches of a pattern that it sifts for, as they were completed.
    [[nodiscard]] const std::vector<Match>& found(PatternId pattern) const {
        return work_.at(pattern).matcher->found();
    }
    /// Why there may be more; empty if there are none.
    [[nodiscard]] std::string stop_of(PatternId pattern) const;
    /// The `where` scripts that have failed, and so counted as false.
    [[nodiscard]] const std::map<ScriptId, Failure>& failures() const { return failures_; }

private:
    struct Work {
        std::unique_ptr<Matcher> matcher;
        std::string stop;
    };

    void prepare(PatternId pattern);
    template <class Action> void guard(Work& work, Action action);

    Chronicle chronicle_;
    SiftLimits limits_;
    PatternId only_;
    Luck luck_;
    Budget budget_;
    std::map<ScriptId, Failure> failures_;
    FailureLog log_{failures_};
    Evaluator eval_;
    std::map<PatternId, Work> work_;
};

/// A near miss's obstacle in the story's words.
std::string describe_near_miss(const World& world, const Pattern& pattern, const NearMiss& miss);

} // namespace dramaturg
