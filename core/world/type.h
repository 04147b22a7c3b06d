#pragma once

#include "core/world/ids.h"

#include <optional>

namespace dramaturg {

enum class Sort : std::uint8_t {
    // The kinds of thing come first, in the order in which things are numbered.
    actor,
    prop,
    stage,
    group,
    world,
    thing,
    flag,
    number,
    text,
    verb,
    event,
    trait,
    word,
    instance, ///< of a status
    none,
    any, ///< known only when the script runs
};

/// How many kinds of thing there are, counting the world, which has traits too.
inline constexpr std::size_t thing_kinds = 5;

struct Type {
    Sort sort = Sort::any;
    bool list = false;
    bool bounded = false;
    /// For a word: its list, or empty if it may come from several.
    WordListId words = {};

    [[nodiscard]] bool is(Sort other) const { return !list && sort == other; }
    [[nodiscard]] bool is_thing() const { return !list && sort <= Sort::thing; }
    /// Whether a fact of this type can hold none.
    [[nodiscard]] bool is_reference() const { return !list && (sort < Sort::flag || sort > Sort::text); }
    [[nodiscard]] Type item() const { return {.sort = sort, .words = words}; }
    [[nodiscard]] Type listed() const { return {.sort = sort, .list = true, .words = words}; }
};

/// Whether a value of type `given` could be of type `wanted`. What is left open is checked when the script runs.
bool may_be(Type given, Type wanted);

/// The narrowest type that holds both, if the two have anything in common.
std::optional<Type> common_type(Type a, Type b);

} // namespace dramaturg
