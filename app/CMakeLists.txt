add_compile_definitions(DRAMATURG_VERSION="${PROJECT_VERSION}")

# Stories, logs and worlds are made of many small blocks, which mimalloc hands out faster than the system does.
# A sanitizer has an allocator of its own, and the library for games leaves the choice to the game.
add_library(dramaturg_allocator INTERFACE)
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    find_library(mimalloc_library mimalloc REQUIRED)
    target_link_libraries(dramaturg_allocator INTERFACE ${mimalloc_library})
endif()

add_subdirectory(files)
add_subdirectory(cli)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "^(files/|cli/|web/|main.cpp)")
list(TRANSFORM sources REPLACE "/[^/]+$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)

find_package(PkgConfig REQUIRED)
pkg_check_modules(graphviz REQUIRED IMPORTED_TARGET libgvc)
pkg_check_modules(hunspell REQUIRED IMPORTED_TARGET hunspell)

add_library(dramaturg_app STATIC ${sources})
compile_by_folder(dramaturg_app)
# Graphviz's headers define macros with everyday names.
set_source_files_properties(sift/graphLayout.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(dramaturg_app PROPERTIES AUTOMOC ON)
# The code that registers the QML types includes their headers by file name alone.
target_include_directories(dramaturg_app PRIVATE ${folders})
target_link_libraries(dramaturg_app PUBLIC dramaturg_files Qt6::Quick PRIVATE Qt6::QuickControls2 Qt6::Svg Qt6::Widgets PkgConfig::graphviz PkgConfig::hunspell)
qt_add_qml_module(dramaturg_app URI Dramaturg.App VERSION 1.0 RESOURCE_PREFIX /qt/qml DEPENDENCIES QtQuick)
include(${PROJECT_SOURCE_DIR}/resources/resources.cmake)

# All that a program needs to show the window.
add_library(dramaturg_window INTERFACE)
target_link_libraries(dramaturg_window INTERFACE dramaturg_app dramaturg_appplugin dramaturg_qmlplugin Qt6::Widgets)

add_executable(dramaturg main.cpp)
target_link_libraries(dramaturg PRIVATE dramaturg_allocator dramaturg_window)
