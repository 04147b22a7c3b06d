#pragma once

#include "core/formats/pddl/pddl_import.h"

#include <span>

// PDDL's s-expressions.
namespace dramaturg::pddl {

struct Place {
    bool in_problem = false;
    /// From 1, or 0 for the whole file. A column counts characters.
    std::uint64_t line = 0;
    std::uint64_t column = 0;
};

/// Unwinds the import from its first mistake. It never leaves `import_pddl`.
struct Refused {
    PddlRefusal refusal;
};

[[noreturn]] void refuse(Place place, std::string cause);

/// A word, or a list in brackets.
struct Form {
    Place place;
    /// Valid UTF-8 in small letters; empty for a list.
    std::string word;
    std::vector<Form> items;

    [[nodiscard]] bool is_list() const { return word.empty(); }
    /// The word that a list starts with, or nothing.
    [[nodiscard]] std::string_view head() const { return items.empty() ? std::string_view() : items[0].word; }
    /// The items after the first.
    [[nodiscard]] std::span<const Form> rest() const { return std::span(items).subspan(items.empty() ? 0 : 1); }
};

/// Refuses `found`, saying what should have come in its place.
[[noreturn]] void refuse_instead_of(const Form& found, std::string_view wanted);

struct Opening {
    PddlKind kind = PddlKind::none;
    /// It has only spaces and comments.
    bool is_empty = false;
    Place place;
};

/// Refuses nothing.
Opening read_opening(std::string_view text, bool in_problem);

/// The one list in a text whose opening is a domain's or a problem's.
Form read_form(std::string_view text, bool in_problem);

} // namespace dramaturg::pddl
