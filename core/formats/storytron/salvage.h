#pragma once

#include "core/world/file/json_reader.h"

namespace dramaturg::stw {

/// Storytron's scripts can hold mistakes that it finds only as it runs them, and that we refuse. This takes each such
/// script out, and keeps it in the notes of its definition as something to do.
void set_aside_faulty_scripts(Json& world);

} // namespace dramaturg::stw
