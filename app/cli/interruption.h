#pragma once

// Ctrl+C, and the other ways in which a terminal or a pipe is taken away.
namespace dramaturg::cli {

/// From now on these do not end the program. They end the input that is read from `descriptor`, and are noted.
void catchInterruptions(int descriptor);
bool isInterrupted();

} // namespace dramaturg::cli
