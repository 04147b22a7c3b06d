find_package(benchmark REQUIRED)

add_executable(dramaturg-bench town_bench.cpp rehearsal_bench.cpp formats_bench.cpp scale_bench.cpp)
target_link_libraries(dramaturg-bench PRIVATE dramaturg_testing benchmark::benchmark)

# A program of its own, so that the window does not count towards the town's memory.
add_executable(dramaturg-bench-window editing_bench.cpp sifting_bench.cpp)
target_link_libraries(dramaturg-bench-window PRIVATE dramaturg_author benchmark::benchmark)

set_target_properties(dramaturg-bench dramaturg-bench-window PROPERTIES UNITY_BUILD ON)
