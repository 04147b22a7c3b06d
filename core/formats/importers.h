#pragma once

#include "core/formats/importing/importer.h"

#include <span>

namespace dramaturg {

/// In the order in which they are named to the author.
std::span<const Importer> importers();

/// That for a file's ending, in any case; null if there is none.
const Importer* importer_by_name(std::string_view path);

/// That which recognises a text, or else the last resort.
const Importer& importer_by_text(std::string_view text);

/// One text of each importer, as "A, B" and then `last_joint` and "C".
std::string list_importers(std::string_view Importer::* text, std::string_view last_joint);

} // namespace dramaturg
