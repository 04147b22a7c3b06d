find_package(benchmark REQUIRED)

add_executable(dramaturg-bench town_bench.cpp rehearsal_bench.cpp formats_bench.cpp scale_bench.cpp growth_bench.cpp
    games_bench.cpp)
target_link_libraries(dramaturg-bench PRIVATE dramaturg_allocator dramaturg_testing dramaturg_embed benchmark::benchmark)

# A program of its own, so that the window does not count towards the town's memory.
add_executable(dramaturg-bench-window editing_bench.cpp sifting_bench.cpp)
target_link_libraries(dramaturg-bench-window PRIVATE dramaturg_allocator dramaturg_author benchmark::benchmark)

set_target_properties(dramaturg-bench dramaturg-bench-window PROPERTIES UNITY_BUILD ON)
# It has the library’s World and Story, and the others have the engine’s.
set_source_files_properties(games_bench.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
