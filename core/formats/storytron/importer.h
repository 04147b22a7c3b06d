#pragma once

#include "core/formats/importing/importer.h"

namespace dramaturg {

/// Pictures are read from the folder NAME_rsc beside the storyworld, and from nowhere else.
Importer storytron_importer();

} // namespace dramaturg
