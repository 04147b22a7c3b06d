#pragma once

#include "core/formats/importing/importer.h"

namespace dramaturg {

Importer scott_adams_importer();

} // namespace dramaturg
