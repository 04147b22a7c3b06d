find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(dramaturg-cli ${sources})
compile_by_folder(dramaturg-cli)
target_link_libraries(dramaturg-cli PRIVATE dramaturg_allocator dramaturg_files CLI11::CLI11)
