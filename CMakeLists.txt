cmake_minimum_required(VERSION 3.25)
project(Dramaturg VERSION 0.1.0 DESCRIPTION "A desktop tool for authors of storyworlds" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT EMSCRIPTEN)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(CMAKE_CROSSCOMPILING)
    include(packaging/cross.cmake)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)

option(DRAMATURG_UNITY "Compile the sources of a folder as one unit" ON)
option(DRAMATURG_RUNTIME_ONLY "Build only the library for games, which needs no Qt" OFF)

# Compiles the sources of each of a target's folders as one unit. Their headers are then read once, which makes a
# build and clang-tidy several times faster. In return, a name in an unnamed namespace must be unique in its folder.
function(compile_by_folder target)
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        get_filename_component(source ${source} ABSOLUTE)
        get_filename_component(folder ${source} DIRECTORY)
        get_filename_component(unit ${folder} NAME)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${DRAMATURG_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

add_subdirectory(core)
if(DRAMATURG_RUNTIME_ONLY)
    if(NOT EMSCRIPTEN)
        enable_testing()
        add_subdirectory(tests/conformance)
    endif()
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Quick QuickControls2 Svg Widgets)
add_compile_definitions(QT_NO_KEYWORDS)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/modules)
add_subdirectory(app)
add_subdirectory(qml)
include(packaging/install.cmake)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
