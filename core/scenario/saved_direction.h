#pragma once

#include "core/engine/direction.h"
#include "core/saving/bytes.h"

// A direction in a saved game, without its outset.
namespace dramaturg::saving {

void write_direction(ByteWriter& out, const Direction& direction);
Direction read_direction(ByteReader& in);

void write_steering(ByteWriter& out, const Steering& steering);
Steering read_steering(ByteReader& in);

} // namespace dramaturg::saving
