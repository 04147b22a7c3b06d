#pragma once

#include "core/world/file/json_reader.h"

namespace dramaturg::testing {

/// A small world without errors, with a protagonist, spies, secrets, lies, options, schemes and commands in a mix that
/// the seed decides. Each event's text has its page between two marks of number: "#12#".
Json generatedWorld(std::uint64_t seed);

} // namespace dramaturg::testing
