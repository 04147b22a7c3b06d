add_compile_definitions(DRAMATURG_VERSION="${PROJECT_VERSION}")

add_subdirectory(files)
add_subdirectory(cli)
