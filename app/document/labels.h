#pragma once

#include "app/theme/badge.h"
#include "core/world/file/json_reader.h"
#include "core/world/kinds/kind.h"

/// What a definition is called on screen, even if it has no id.
QString labelAt(const dramaturg::Json& document, const dramaturg::Pointer& pointer);
/// A place in the author's words: "insult › Victim › When".
QString placeAt(const dramaturg::Json& document, const dramaturg::Pointer& pointer);
Badge badgeAt(const dramaturg::Json& document, const dramaturg::Pointer& pointer);
