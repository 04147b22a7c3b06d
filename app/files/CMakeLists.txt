add_library(dramaturg_files STATIC gameFiles.cpp gameFiles.h pddlFiles.cpp pddlFiles.h storyFiles.cpp storyFiles.h
    storyworldFiles.cpp storyworldFiles.h)
target_link_libraries(dramaturg_files PUBLIC dramaturg_core Qt6::Core)
