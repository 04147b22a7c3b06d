#pragma once

#include "core/saving/coding.h"
#include "core/state/state.h"

namespace dramaturg::saving {

/// The Planlist, the schemes, who is held by which, and what a pause has still to perform.
void write_plans(Encoder& out, const Situation& situation);

/// Whatever the world can no longer carry out is dropped, and a scheme whose step that was finds it failed.
/// `launches` is the number of notes on schemes in the history.
void read_plans(Decoder& in, Situation& situation, std::size_t launches);

} // namespace dramaturg::saving
