# For another platform, packaging/cross.cmake has made these targets.
if(NOT CMAKE_CROSSCOMPILING)
    find_package(absl REQUIRED)
    find_package(Boost 1.81 REQUIRED CONFIG)
    find_package(fmt REQUIRED)
    find_package(nlohmann_json 3.11 REQUIRED)
    find_package(tl-expected REQUIRED)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
    add_library(utf8proc ALIAS PkgConfig::utf8proc)
endif()

# The code that plays a story is one unit, and is optimised harder than the rest. It is many small functions and short
# loops, so it gains by inlining and loses by vectorising. At -O3, GCC 12 wrongly finds an uninitialised read in Abseil.
file(GLOB playing CONFIGURE_DEPENDS state/*.cpp eval/*.cpp engine/*.cpp)
add_library(dramaturg_playing OBJECT ${playing})
set_target_properties(dramaturg_playing PROPERTIES UNITY_BUILD ${DRAMATURG_UNITY} UNITY_BUILD_BATCH_SIZE 0)
set(gcc_options -Wno-maybe-uninitialized -fno-tree-vectorize --param=inline-unit-growth=200
    --param=large-function-growth=400 --param=max-inline-insns-auto=160 --param=early-inlining-insns=40)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    # It runs on any such processor. GCC's general tuning clears each small structure with a slow `rep stos`.
    list(APPEND gcc_options -mtune=icelake-server)
endif()
target_compile_options(dramaturg_playing PRIVATE $<$<CONFIG:Release>:-O3> "$<$<CXX_COMPILER_ID:GNU>:${gcc_options}>")

# Makes a static library of whole folders.
function(add_folders target)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    add_library(${target} STATIC ${sources})
    compile_by_folder(${target})
endfunction()

# All that a game needs: to read and compile a world, and to play, sift, tell and save a story.
add_folders(dramaturg_runtime syntax world saving sift prose narration play reasons scenario book)
target_sources(dramaturg_runtime PRIVATE $<TARGET_OBJECTS:dramaturg_playing>)

foreach(target dramaturg_playing dramaturg_runtime)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target}
        PUBLIC absl::cleanup absl::function_ref absl::inlined_vector Boost::headers nlohmann_json::nlohmann_json tl::expected
        PRIVATE absl::strings fmt::fmt-header-only utf8proc)
    # A fused multiply-add rounds differently, and a story must come out the same on every processor.
    target_compile_options(${target} PUBLIC -ffp-contract=off PRIVATE $<$<NOT:$<PLATFORM_ID:Emscripten>>:-fno-semantic-interposition>)
endforeach()

add_subdirectory(embed)
if(DRAMATURG_RUNTIME_ONLY)
    return()
endif()

# The author's tools.
find_package(Iconv REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_library(csv_library csv REQUIRED)
add_folders(dramaturg_core explain rehearsal planner editing formats)
target_link_libraries(dramaturg_core PUBLIC dramaturg_runtime absl::flat_hash_map absl::flat_hash_set fmt::fmt
    PRIVATE Threads::Threads absl::strings absl::time Iconv::Iconv pugixml::pugixml
    ${csv_library} utf8proc)
target_compile_options(dramaturg_core PRIVATE -fno-semantic-interposition)

# The core opens no files, so the stock adventure and the recipes are compiled in, as raw strings.
foreach(world formats/scott_adams/adventure.world.json editing/recipes.world.json)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${world})
    file(READ ${world} text)
    get_filename_component(name ${world} NAME_WE)
    file(CONFIGURE OUTPUT generated/${name}.inc CONTENT "R\"json(@text@)json\"" @ONLY)
endforeach()
target_include_directories(dramaturg_core SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
