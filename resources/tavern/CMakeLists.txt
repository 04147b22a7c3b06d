# A game's own project, which knows Dramaturg only as an installed package.
cmake_minimum_required(VERSION 3.16)
project(Tavern LANGUAGES CXX)

find_package(Dramaturg 0.1 REQUIRED)
add_executable(tavern tavern.cpp)
target_link_libraries(tavern PRIVATE Dramaturg::core)
