#pragma once

#include "core/eval/limits.h"
#include "core/state/state.h"

#include <functional>

namespace dramaturg {

/// What a log says that a Historybook has no place for.
struct LogNotes {
    /// For each event, a place in `tag_sets`: in a log, two events of one verb may have different tags.
    std::vector<std::uint32_t> tags;
    std::vector<std::vector<std::string>> tag_sets;
    /// The subject of an event that has none.
    ThingId nobody;
};

/// A history to sift. It may grow between siftings.
struct Chronicle {
    const World& world;
    /// Its facts are what a `where` reads.
    const State& state;
    const LogNotes* log = nullptr;
    /// If set, only the events that it lets through are sifted. Otherwise all are but the lies.
    std::function<bool(Page)> admits = nullptr;

    [[nodiscard]] const Historybook& history() const { return state.history; }
    [[nodiscard]] const std::vector<std::string>& tags_of(Page page) const {
        return log != nullptr ? log->tag_sets[log->tags[page - 1]] : world.verbs[history()[page].verb].tags;
    }
};

struct Match {
    /// For each step its event: for a `many` step the first, and 0 for a step that took none.
    Few<Page, 4> pages;
    /// By `Pattern::names`.
    Few<Value, 6> names;
    /// Its further events, with their steps: the rest of a `many` step's, and those of an inner pattern.
    std::vector<std::pair<Page, std::uint32_t>> more;

    /// All its events with their steps, in page order.
    [[nodiscard]] std::vector<std::pair<Page, std::uint32_t>> events() const;
    friend bool operator==(const Match&, const Match&) = default;
};

struct SiftLimits {
    std::uint64_t matches = 1'000'000;
    /// Candidates tried for one pattern.
    std::uint64_t tries = 1'000'000'000;
    /// For each `where`.
    Limits scripts;
};

} // namespace dramaturg
