#include "app/cli/interruption.h"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>

namespace dramaturg::cli {
namespace {

volatile std::sig_atomic_t wasInterrupted = 0;
volatile std::sig_atomic_t awaitedInput = -1;
volatile std::sig_atomic_t emptyInput = -1;

/// A read that is waiting starts again when this returns, and then finds the end.
extern "C" void endInput(int /*signal*/) {
    wasInterrupted = 1;
    dup2(emptyInput, awaitedInput);
}

} // namespace

void catchInterruptions(int descriptor) {
    awaitedInput = descriptor;
    emptyInput = open("/dev/null", O_RDONLY | O_CLOEXEC);
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        std::signal(number, endInput);
    }
}

bool isInterrupted() { return wasInterrupted != 0; }

} // namespace dramaturg::cli
