#pragma once

#include "core/formats/storytron/storytron_import.h"
#include "core/formats/storytron/translator.h"

namespace dramaturg::stw {

/// Storytron's numbers have about six digits, and any more would be noise.
double as_written(double number);

/// Adds the traits, stages, actors and props, once every script has said what it needs. Fate has no entry of her own,
/// so her traits are set in the opening.
void add_things(Json& world, Work& work, const PictureSource& pictures, ImportReport& report);

} // namespace dramaturg::stw
