#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>
#include <limits>
#include <ranges>
#include <string_view>
#include <vector>

namespace dramaturg {

/// A place in one of the world's tables. It is empty by default.
template <class Of> struct Id {
    static constexpr std::uint32_t empty = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t index = empty;

    constexpr explicit operator bool() const { return index != empty; }
    friend constexpr auto operator<=>(Id, Id) = default;
};

using ThingId = Id<struct Thing>;
using TraitId = Id<struct Trait>;
using MemberId = Id<struct Member>;
using RelationId = Id<struct Relation>;
using RuleId = Id<struct Rule>;
using PhraseId = Id<struct NamedPhrase>;
using WordId = Id<struct Word>;
using WordListId = Id<struct WordList>;
using VerbId = Id<struct Verb>;
using LexiconId = Id<struct Lexicon>;
using PhaseId = Id<struct Phase>;
using ScriptId = Id<struct Script>;

/// The ids from `first` up to, but not including, `last`.
template <class Of> auto ids_between(std::uint32_t first, std::uint32_t last) {
    return std::views::iota(first, last) | std::views::transform([](std::uint32_t index) { return Id<Of>{index}; });
}

/// Definitions of one kind, indexed by their own kind of id.
template <class Of> class Table {
public:
    Id<Of> add(Of row) {
        rows_.push_back(std::move(row));
        return {size() - 1};
    }
    Of& operator[](Id<Of> id) { return rows_[id.index]; }
    const Of& operator[](Id<Of> id) const { return rows_[id.index]; }
    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(rows_.size()); }
    [[nodiscard]] bool empty() const { return rows_.empty(); }
    [[nodiscard]] auto ids() const { return ids_between<Of>(0, size()); }
    [[nodiscard]] auto begin() const { return rows_.begin(); }
    [[nodiscard]] auto end() const { return rows_.end(); }
    auto begin() { return rows_.begin(); }
    auto end() { return rows_.end(); }
    /// The row with an id; empty if there is none.
    [[nodiscard]] Id<Of> find(std::string_view id) const {
        return find_if([&](const Of& row) { return row.id == id; });
    }
    template <class Test> [[nodiscard]] Id<Of> find_if(Test test) const {
        const auto found = std::ranges::find_if(rows_, test);
        return found == rows_.end() ? Id<Of>() : Id<Of>{static_cast<std::uint32_t>(found - rows_.begin())};
    }

private:
    std::vector<Of> rows_;
};

/// An event's place in the Historybook, from 1. Page 0 is no event.
using Page = std::uint32_t;

using Minute = std::int32_t;

/// The minute of every event of the backstory.
inline constexpr Minute before_story = -1;

/// Later than any minute a story reaches, and small enough that two times can be added.
inline constexpr Minute never = 1'000'000'000;

/// A time rounded up to whole minutes.
inline Minute to_minutes(double time) {
    return static_cast<Minute>(std::clamp<double>(std::ceil(time), -never, never));
}

} // namespace dramaturg
