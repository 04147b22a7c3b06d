find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(valijson REQUIRED)

add_library(dramaturg_testing STATIC support/worlds.cpp support/worlds.h)
target_link_libraries(dramaturg_testing PUBLIC dramaturg_files Qt6::Test)
target_compile_definitions(dramaturg_testing PRIVATE DRAMATURG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Makes a test program of each *_test.cpp in a folder, labelled with the folder's name and linked with the rest of the
# arguments.
function(add_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE dramaturg_testing ${ARGN})
        # Tests spend their time in the compiler, not in running.
        target_compile_options(${name} PRIVATE -O0)
        set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 300 ENVIRONMENT
            "DRAMATURG_CLI=$<TARGET_FILE:dramaturg-cli>;QT_QPA_PLATFORM=offscreen;QT_QUICK_BACKEND=software;RC_PARAMS=seed=1")
    endforeach()
endfunction()

add_tests(core rapidcheck)
add_tests(app valijson)

add_library(dramaturg_author STATIC support/author.cpp support/author.h)
target_link_libraries(dramaturg_author PUBLIC dramaturg_testing dramaturg_window Qt6::Svg)
add_tests(ui dramaturg_author)

add_subdirectory(bench)
