#pragma once

#include "core/state/facts.h"

#include <set>

// What a script reads and changes, as far as can be told without running it.
namespace dramaturg {

/// A part of a story's state. Whatever is left empty stands for any.
struct Quantity {
    /// `time` is whatever changes by itself or by luck.
    enum class Kind : std::uint8_t { fact, knowledge, history, time };

    Kind kind = Kind::time;
    /// Of knowledge, only the `thing`: whose it is. Of the history, the events' subject and, as `other`, their object.
    FactId fact = {};
    /// Of knowledge and the history: whose events.
    VerbId verb = {};

    /// Whether it stands for several.
    [[nodiscard]] bool is_vague() const;
    [[nodiscard]] bool overlaps(const Quantity& other) const;
    friend auto operator<=>(const Quantity&, const Quantity&) = default;
};

enum class Trend : std::int8_t { down = -1, either = 0, up = 1 };

constexpr Trend operator-(Trend trend) { return static_cast<Trend>(-static_cast<int>(trend)); }

/// A quantity's moving one way.
struct Influence {
    Quantity quantity;
    Trend trend = Trend::either;

    [[nodiscard]] bool overlaps(const Influence& other) const {
        return (trend == Trend::either || trend != -other.trend) && quantity.overlaps(other.quantity);
    }
    friend auto operator<=>(const Influence&, const Influence&) = default;
};

using Influences = std::set<Influence>;

/// What a script's names stand for. One that is not known is none.
struct Bindings {
    VerbId verb = {};
    Cast cast = {};
    std::vector<Value> locals = {};
};

/// The local of a `let` has the span of the whole statement.
inline bool is_let(const Node& assignment) { return assignment.operands[0].span.end == assignment.span.end; }

/// What can make a condition true, or a list longer. The opposite of each can make it false.
Influences influences_on(const World& world, const Node& condition, const Bindings& bindings);

struct Consequences {
    Influences changes;
    /// What those changes depend on.
    Influences reads;
};

/// Of all that a statement may do, through `do` and `perform` too.
Consequences consequences_of(const World& world, const Node& statement, const Bindings& bindings);

} // namespace dramaturg
