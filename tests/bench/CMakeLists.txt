find_package(benchmark REQUIRED)

add_executable(dramaturg-bench town_bench.cpp)
target_link_libraries(dramaturg-bench PRIVATE dramaturg_testing benchmark::benchmark)

# A program of its own, so that the window does not count towards the town's memory.
add_executable(dramaturg-bench-editing editing_bench.cpp)
target_link_libraries(dramaturg-bench-editing PRIVATE dramaturg_author benchmark::benchmark)
