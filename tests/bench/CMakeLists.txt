find_package(benchmark REQUIRED)

add_executable(dramaturg-bench town_bench.cpp)
target_link_libraries(dramaturg-bench PRIVATE dramaturg_testing benchmark::benchmark)
