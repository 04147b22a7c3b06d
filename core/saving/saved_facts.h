#pragma once

#include "core/saving/coding.h"
#include "core/state/facts.h"

namespace dramaturg::saving {

/// Every value that can change, whether or not it has, so that other starting values change no game that has begun.
void write_facts(Encoder& out, const Facts& facts);

/// `facts` are as the world starts. What is new in it, and what no longer fits, stays so.
void read_facts(Decoder& in, Facts& facts);

/// Whether the world still has an instance's status and its bearer.
bool is_still_borne(const World& world, const Value& instance);

} // namespace dramaturg::saving
