#pragma once

#include "core/editing/scripts/vocabulary.h"

// Help for a script that is being typed, and so may not parse.
namespace dramaturg {

struct Tint {
    enum class Kind : std::uint8_t { keyword, name, reference, literal, comment };

    Span span;
    Kind kind = Kind::name;
};

/// The parts of a script or template that are coloured.
std::vector<Tint> tint_script(std::string_view text, bool is_template);

struct Completion {
    /// The word before the cursor, which a term's script replaces.
    Span span;
    std::vector<Term> terms;
};

Completion complete(const Vocabulary& vocabulary, std::string_view text, std::size_t cursor, bool is_template);

} // namespace dramaturg
