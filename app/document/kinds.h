#pragma once

#include "app/theme/badge.h"
#include "core/world/file/json_reader.h"

#include <span>

/// One of a world's top-level lists, as the interface speaks of it.
struct ListKind {
    std::string_view key;
    QString plural;
    QString singular;
    QString glyph;
    /// What goes in it.
    QString purpose;
};

/// In the order of the outline.
std::span<const ListKind> listKinds();
/// That of the list that a pointer leads into; for any other pointer, one that stands for the world.
const ListKind& kindAt(const dramaturg::Pointer& pointer);

/// What a definition is called on screen, even if it has no id.
QString labelAt(const dramaturg::Json& document, const dramaturg::Pointer& pointer);
/// A place in the author's words: "insult › Victim › When".
QString placeAt(const dramaturg::Json& document, const dramaturg::Pointer& pointer);
Badge badgeAt(const dramaturg::Json& document, const dramaturg::Pointer& pointer);
