#pragma once

#include "core/world/file/json_reader.h"

#include <QString>

namespace dramaturg::testing {

/// A text whose words for a reader are in Cyrillic letters, so that any English beside it stands out.
std::string transliterated(const std::string& words);

/// The world with every line so translated, as "ru", and told in that.
Json inCyrillic(Json document);

/// A world that keeps a translation and is told in it. Each row is "ID = TRANSLATION".
Json translated(Json document, const std::string& language, const QStringList& rows);

} // namespace dramaturg::testing
