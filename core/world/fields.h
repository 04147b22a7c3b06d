#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace dramaturg {

/// What a key of the world file may hold.
enum class Holds : std::uint8_t {
    id, ///< the id that a definition is given
    text,
    flag,
    number,
    amount,     ///< a number that is not negative
    time,       ///< minutes, not negative
    choice,     ///< one of `Field::choices`
    reference,  ///< the id of something, or null
    references, ///< a list of ids
    some_texts, ///< a text, or a list of them
    texts,
    value, ///< a value of some trait or relation
    script,
    scripts,   ///< a list of scripts, or a single one
    values,    ///< ids to values
    relations, ///< ids to `values`
    weights,   ///< ids to amounts
    names,     ///< ids to ids
    fillings,  ///< ids to a script or a `Field::shape`
    object,    ///< one `Field::shape`
    objects,   ///< a list of `Field::shape`
    wordings,  ///< a template, or a list of which each is a template or a `Field::shape`
};

struct Shape;

struct Field {
    std::string_view key;
    Holds holds;
    /// The default as JSON; empty if there is none, and `required` if the key must be given.
    std::string_view fallback;
    std::string_view help;
    const Shape* shape = nullptr;
    std::span<const std::string_view> choices = {};
    /// What the ids in it name: "stage", "verb", "type" and so on.
    std::string_view refers = {};
    /// Whether it is saved even when it has its default, for a key without which a definition says too little.
    bool always_written = false;

    static constexpr std::string_view required = "!";
};

/// The keys of one kind of definition, in the order in which they are written. Checking, defaults and the JSON Schema
/// all come from these tables, which are in `core/world/kinds`.
struct Shape {
    std::string_view noun;
    std::span<const Field> fields;
    /// As JSON: what a new one has, so that it is free of errors.
    std::string_view starter = "{}";
    /// Whether its title in an editor is its `name`, and not its id.
    bool is_titled_by_name = false;

    [[nodiscard]] const Field* find(std::string_view key) const;
};

const Shape& world_shape();

/// Whether a key means anything to a scheme's step, whose `kind` is at a place among the choices.
bool step_takes(std::size_t kind, std::string_view key);

} // namespace dramaturg
