file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(dramaturg_files STATIC ${sources})
compile_by_folder(dramaturg_files)
target_link_libraries(dramaturg_files PUBLIC dramaturg_core Qt6::Core)
