#pragma once

#include "core/formats/storytron/translator.h"

namespace dramaturg::stw {

/// Adds the verbs with their audiences and lexicons, the first plan and the ending.
void add_verbs(Json& world, Work& work);

} // namespace dramaturg::stw
