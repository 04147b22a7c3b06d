add_library(dramaturg_trials STATIC trials.cpp trials.h)
target_link_libraries(dramaturg_trials PUBLIC dramaturg_core)
target_compile_definitions(dramaturg_trials PRIVATE DRAMATURG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Without libFuzzer it is still compiled, and so linted.
add_library(dramaturg_fuzzer OBJECT fuzzer.cpp)
target_link_libraries(dramaturg_fuzzer PUBLIC dramaturg_trials)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(dramaturg-fuzz)
    target_link_libraries(dramaturg-fuzz PRIVATE dramaturg_fuzzer)
    target_link_options(dramaturg-fuzz PRIVATE -fsanitize=fuzzer)
else()
    target_compile_options(dramaturg_trials PRIVATE -O0)
endif()
