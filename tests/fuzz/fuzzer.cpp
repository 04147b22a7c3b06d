#include "tests/fuzz/trials.h"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const kind = std::getenv("DRAMATURG_FUZZ");
    dramaturg::testing::tryInput(kind != nullptr ? kind : "world", {reinterpret_cast<const char*>(data), size});
    return 0;
}
