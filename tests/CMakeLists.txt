find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(valijson REQUIRED)

add_library(dramaturg_testing STATIC support/generated.cpp support/generated.h support/player.cpp support/player.h
    support/storyworlds.cpp support/storyworlds.h support/translating.cpp support/translating.h support/worlds.cpp support/worlds.h)
target_link_libraries(dramaturg_testing PUBLIC dramaturg_files Qt6::Test)
target_compile_definitions(dramaturg_testing PRIVATE DRAMATURG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Makes one program of the *_test.cpp in a folder, linked with the rest of the arguments, and a test of each, labelled
# with the folder's name. Tests spend their time in the compiler, so they are compiled in batches and not optimised.
function(add_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    set(program ${folder}_tests)
    add_executable(${program} ${sources} support/main.cpp)
    target_link_libraries(${program} PRIVATE dramaturg_testing ${ARGN})
    target_compile_options(${program} PRIVATE -O0)
    set_target_properties(${program} PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 900 ENVIRONMENT
            "DRAMATURG_CLI=$<TARGET_FILE:dramaturg-cli>;QT_QPA_PLATFORM=offscreen;QT_QUICK_BACKEND=software;RC_PARAMS=seed=1")
    endforeach()
endfunction()

add_subdirectory(fuzz)

add_tests(core rapidcheck dramaturg_embed dramaturg_trials)
add_tests(app valijson)

add_library(dramaturg_author STATIC support/author.cpp support/author.h support/scenes.cpp support/scenes.h)
set_target_properties(dramaturg_author PROPERTIES UNITY_BUILD ON)
target_link_libraries(dramaturg_author PUBLIC dramaturg_testing dramaturg_window Qt6::Svg)
# It stands in for the system's clock, so the benchmarks must not link it.
add_library(dramaturg_monkey STATIC support/lockstep.cpp support/lockstep.h support/monkey.cpp support/monkey.h)
set_target_properties(dramaturg_monkey PROPERTIES UNITY_BUILD ON)
target_link_libraries(dramaturg_monkey PUBLIC dramaturg_author PRIVATE ${CMAKE_DL_LIBS})
add_tests(ui dramaturg_monkey)

add_test(NAME monkey_soak COMMAND ui_tests monkey_test randomUseBreaksNothingAndCanBeUndone CONFIGURATIONS Soak)
get_test_property(monkey_test ENVIRONMENT environment)
set_tests_properties(monkey_soak PROPERTIES LABELS ui TIMEOUT 3600 ENVIRONMENT
    "${environment};DRAMATURG_MONKEY_ACTIONS=2000;DRAMATURG_MONKEY_UNWAITING=1;QTEST_FUNCTION_TIMEOUT=900000")

# Without ThreadSanitizer it is still compiled, and so linted.
add_library(dramaturg_handovers OBJECT support/handovers.cpp)
target_compile_options(dramaturg_handovers PRIVATE -fno-sanitize=thread)
target_link_libraries(dramaturg_handovers PRIVATE Qt6::Core)
set(START _ZN11QThreadPool5startESt8functionIFvvEEi)
set(WAIT _ZN11QThreadPool11waitForDoneEi)
set(INVOKE _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
target_compile_definitions(dramaturg_handovers PRIVATE START="${START}" WAIT="${WAIT}" INVOKE="${INVOKE}")
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    target_link_options(ui_tests PRIVATE LINKER:--wrap=${START},--wrap=${WAIT},--wrap=${INVOKE})
    target_link_libraries(ui_tests PRIVATE dramaturg_handovers)
endif()

add_executable(dramaturg-screenshots screenshots/screenshots.cpp)
target_link_libraries(dramaturg-screenshots PRIVATE dramaturg_author)

add_test(NAME install_test COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DGENERATOR=${CMAKE_GENERATOR}
    -DCOMPILER=${CMAKE_CXX_COMPILER} -DFLAGS=${CMAKE_CXX_FLAGS} -P ${CMAKE_CURRENT_SOURCE_DIR}/install_test.cmake)
set_tests_properties(install_test PROPERTIES LABELS app TIMEOUT 300)
# That test builds these as a game would. Here they are only compiled, and so linted.
add_library(dramaturg_games OBJECT embedding/game.cpp ${PROJECT_SOURCE_DIR}/resources/tavern/tavern.cpp)
target_include_directories(dramaturg_games PRIVATE ${PROJECT_SOURCE_DIR}/core/embed)
target_compile_options(dramaturg_games PRIVATE -O0)

add_subdirectory(conformance)

# These are skipped where the web player could not be built, which in CI is a failure.
file(GLOB web_tests CONFIGURE_DEPENDS web/*_test.mjs)
foreach(source ${web_tests})
    get_filename_component(name ${source} NAME_WE)
    add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/packaging/web node ${source})
    set_tests_properties(${name} PROPERTIES LABELS web TIMEOUT 900 SKIP_RETURN_CODE 77
        ENVIRONMENT DRAMATURG_CLI=${PROJECT_SOURCE_DIR}/build/release/bin/dramaturg-cli)
endforeach()

add_subdirectory(bench)
