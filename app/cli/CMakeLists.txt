find_package(CLI11 REQUIRED)

add_executable(dramaturg-cli commands.cpp sift.cpp commands.h main.cpp messages.cpp messages.h)
compile_by_folder(dramaturg-cli)
target_link_libraries(dramaturg-cli PRIVATE dramaturg_files CLI11::CLI11)
