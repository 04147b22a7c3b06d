find_package(absl REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(dramaturg_core STATIC ${sources})
target_include_directories(dramaturg_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(dramaturg_core
    PUBLIC absl::flat_hash_set absl::inlined_vector fmt::fmt nlohmann_json::nlohmann_json tl::expected
    PRIVATE PkgConfig::utf8proc)

# A fused multiply-add rounds differently, and a story must come out the same on every processor.
target_compile_options(dramaturg_core PUBLIC -ffp-contract=off PRIVATE -fno-semantic-interposition)
