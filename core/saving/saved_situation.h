#pragma once

#include "core/saving/coding.h"
#include "core/state/state.h"

namespace dramaturg::saving {

/// It leaves out how many choices and calls have been made: a story that goes on from it counts its own.
void write_situation(Encoder& out, const Situation& situation);

/// `history` is as it then stood.
Situation read_situation(Decoder& in, const Historybook& history, std::size_t cues);

} // namespace dramaturg::saving
