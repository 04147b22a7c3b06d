# The runtime's libraries for another platform, from what packaging/cross has gathered.
set(room ${PROJECT_SOURCE_DIR}/build/cross)
enable_language(C)

set(ABSL_PROPAGATE_CXX_STD ON)
add_subdirectory(${room}/abseil abseil EXCLUDE_FROM_ALL SYSTEM)

add_library(utf8proc STATIC ${room}/utf8proc/utf8proc.c)
target_include_directories(utf8proc SYSTEM PUBLIC ${room}/utf8proc)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)

foreach(target Boost::headers fmt::fmt-header-only nlohmann_json::nlohmann_json tl::expected)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${room}/include)
endforeach()
target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY=1)
