#pragma once

#include "core/formats/storytron/storytron_import.h"

#include <QString>

namespace dramaturg {

/// Whether a file is meant as a Storytron storyworld, by its name.
bool isStoryworld(const QString& path);

/// The world that a storyworld makes, with the file's name as its title. Pictures are read from the folder NAME_rsc
/// beside it, and from nowhere else.
Read<Json> importStoryworld(const QString& path, stw::ImportReport& report);

} // namespace dramaturg
