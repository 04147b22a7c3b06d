# The engine for games: a shared library that shows nothing but its one header.
add_library(dramaturg_embed SHARED dramaturg.cpp dramaturg.h)
target_link_libraries(dramaturg_embed PRIVATE dramaturg_runtime)
target_compile_features(dramaturg_embed INTERFACE cxx_std_17)
target_link_options(dramaturg_embed PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exported.map>)
set_target_properties(dramaturg_embed PROPERTIES OUTPUT_NAME dramaturg EXPORT_NAME core PUBLIC_HEADER ${CMAKE_CURRENT_SOURCE_DIR}/dramaturg.h
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
