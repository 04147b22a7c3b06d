# The engine for games: a shared library that shows nothing but its C interface.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(EMSCRIPTEN)
    # A module that stands alone, for app/web/binding. The binaryen that comes with conda-forge's Emscripten cannot do
    # what a link at -Os asks of it, so packaging/web shrinks the result.
    add_executable(dramaturg_web ${sources})
    compile_by_folder(dramaturg_web)
    set_target_properties(dramaturg_web PROPERTIES OUTPUT_NAME dramaturg SUFFIX .wasm)
    target_compile_definitions(dramaturg_web PRIVATE DRAMATURG_BUILDING)
    target_link_libraries(dramaturg_web PRIVATE dramaturg_runtime fmt::fmt-header-only)
    target_link_options(dramaturg_web PRIVATE -O1 --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
        -sSTACK_SIZE=8MB -sMALLOC=dlmalloc -sEXPORTED_FUNCTIONS=_malloc,_free)
    return()
endif()

add_library(dramaturg_embed SHARED ${sources})
compile_by_folder(dramaturg_embed)
target_compile_definitions(dramaturg_embed PRIVATE DRAMATURG_BUILDING)
target_include_directories(dramaturg_embed INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_features(dramaturg_embed INTERFACE cxx_std_17)
set(headers dramaturg.h dramaturg_c.h dramaturg_types.h)
list(TRANSFORM headers PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
set_target_properties(dramaturg_embed PROPERTIES OUTPUT_NAME dramaturg EXPORT_NAME core PUBLIC_HEADER "${headers}"
    VERSION 1.0 SOVERSION 1)

# It needs only the system's own libraries if the others can be taken in. Where they have no archives, it links to them.
set(archives)
foreach(name absl_strings absl_strings_internal absl_int128 absl_throw_delegate absl_raw_logging_internal utf8proc)
    find_library(${name}_archive lib${name}.a)
    if(${name}_archive AND NOT CMAKE_CROSSCOMPILING)
        list(APPEND archives ${${name}_archive})
    endif()
endforeach()
target_link_libraries(dramaturg_embed PRIVATE dramaturg_runtime ${archives} fmt::fmt-header-only)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(dramaturg_embed PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exported.map,--as-needed)
    # Debian's archives are not made for a shared library, and can refer only to what is inside it.
    target_link_options(dramaturg_embed PRIVATE -static-libstdc++)
elseif(MINGW)
    target_link_options(dramaturg_embed PRIVATE -static)
    set_target_properties(dramaturg_embed PROPERTIES PREFIX "")
endif()
