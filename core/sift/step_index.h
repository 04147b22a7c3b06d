#pragma once

#include "core/sift/chronicle.h"

namespace dramaturg {

/// The events, or inner matches, that could fit one step, and indexes over them by the values in their casts.
class StepIndex {
public:
    /// An entry goes by its place among those that fit, which is in page order.
    using Entry = std::uint32_t;

    /// `inner` is the growing list of matches of the pattern that the step is, if it is one.
    StepIndex(const Chronicle& chronicle, const EventTest& test, const Pattern* pattern,
              const std::vector<Match>* inner);

    /// Takes in the history up to `last`.
    void catch_up(Page last);

    [[nodiscard]] Entry size() const { return static_cast<Entry>(pages_.size()); }
    [[nodiscard]] Page page(Entry entry) const { return pages_[entry]; }
    /// What fills one of the cast's sockets; none if nothing does.
    [[nodiscard]] Value value(Entry entry, std::size_t binding) const;
    [[nodiscard]] const Match* inner(Entry entry) const { return inner_ != nullptr ? &(*inner_)[entry] : nullptr; }
    [[nodiscard]] auto entries_on(Page page) const {
        const auto found = std::ranges::equal_range(pages_, page);
        return std::views::iota(static_cast<Entry>(found.begin() - pages_.begin()),
                                static_cast<Entry>(found.end() - pages_.begin()));
    }

    /// The entries from page `first` up to, but not including, `end` that may agree with the names that have values.
    /// Valid until the next `catch_up`.
    std::span<const Entry> find(std::span<const Value> names, Page first, Page end);

    /// The pages with entries, from `first` on, among an event's ancestors. The work is added to `spent`.
    std::vector<Page> ancestors(Page page, Page first, std::uint64_t& spent);

private:
    struct Index {
        Entry indexed = 0;
        HashMap<std::uint64_t, std::vector<Entry>> buckets;
    };

    /// Whether a verb's events may fit. It is worked out, with their sockets' places, when the first is met.
    enum class Fit : std::uint8_t { unknown, no, yes };

    [[nodiscard]] bool fits(Page page);
    Fit meet(VerbId id);
    void trace_ancestry();

    const Chronicle& chronicle_;
    const EventTest& test_;
    const std::vector<Match>* inner_;
    /// By verb, and by a log's set of tags.
    std::vector<Fit> verb_fits_;
    std::vector<bool> tags_fit_;
    /// For each verb and binding, the socket's place; or for each binding the inner pattern's name.
    std::vector<std::uint32_t> places_;

    Page seen_ = 0;
    std::vector<Page> pages_;
    /// By which of the bindings are known.
    std::map<std::uint64_t, Index> indexes_;
    /// For each event, where a walk back from it need first stop: at itself if it has an entry or joins several lines
    /// of them, else at the one such ancestor, or at 0 if no ancestor has an entry. So a walk never crosses the parts
    /// of the history that cannot matter.
    std::vector<Page> stops_{0};
    std::vector<bool> has_entry_{false};
};

/// The same for equal values.
std::uint64_t hash_value(const Value& value);

} // namespace dramaturg
