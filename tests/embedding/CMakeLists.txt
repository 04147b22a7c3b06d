# A game's own project, which knows Dramaturg only as an installed package.
cmake_minimum_required(VERSION 3.16)
project(Game LANGUAGES CXX)

find_package(Dramaturg 0.1 REQUIRED)
add_executable(game game.cpp)
target_link_libraries(game PRIVATE Dramaturg::core)
