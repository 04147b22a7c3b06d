#pragma once

#include "core/world/fields.h"
#include "core/world/pointer.h"

namespace dramaturg {

/// One of a world's top-level lists: how it is stored, and how the author meets it.
struct DefinitionKind {
    std::string_view key;
    const Shape* shape = nullptr;
    /// For the JSON Schema.
    std::string_view help;
    std::string_view plural;
    std::string_view singular;
    /// What goes in it, for the top of its page.
    std::string_view purpose;
    /// One of `resources/icons`.
    std::string_view glyph;
    /// Its link into the manual.
    std::string_view topic;
    /// The name of a file in `qml/build/editors`.
    std::string_view editor;
    /// Lower comes earlier in the outline.
    int outline_rank = 0;
    /// Whether the editor shows all of the list at once.
    bool is_edited_as_list = false;
    /// Whether the outline lists it even when the world has none.
    bool is_basic = false;
    /// Whether its ids follow `@` in scripts, and so must differ from those of the other kinds that do.
    bool shares_ids = false;
};

/// In the order of the outline.
std::span<const DefinitionKind> definition_kinds();

/// That of the list that a pointer leads into; for any other pointer, one without a key that stands for the world.
const DefinitionKind& kind_at(const Pointer& pointer);

} // namespace dramaturg
