enable_language(C)
add_executable(conformance_c runner.c)
add_executable(conformance_cpp runner.cpp)
set_target_properties(conformance_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
set_target_properties(conformance_cpp PROPERTIES CXX_STANDARD 17)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    # Only C++ has the flags that link the sanitizers.
    set_target_properties(conformance_c PROPERTIES LINKER_LANGUAGE CXX)
endif()

function(add_conformance_test language)
    add_test(NAME conformance_${language} COMMAND ${CMAKE_COMMAND} "-DRUNNER=${ARGN}" -P ${CMAKE_CURRENT_SOURCE_DIR}/check.cmake)
    set_tests_properties(conformance_${language} PROPERTIES LABELS app TIMEOUT 300
        ENVIRONMENT LD_LIBRARY_PATH=$<TARGET_FILE_DIR:dramaturg_embed>)
endfunction()

foreach(language c cpp)
    target_link_libraries(conformance_${language} PRIVATE dramaturg_embed)
    target_compile_options(conformance_${language} PRIVATE -O0)
    target_link_options(conformance_${language} PRIVATE $<$<BOOL:${MINGW}>:-static>)
    add_conformance_test(${language} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:conformance_${language}>)
endforeach()

# A sanitized library cannot be loaded into Mono.
find_program(mcs mcs)
find_program(mono mono)
if(mcs AND mono AND NOT CMAKE_CROSSCOMPILING AND NOT CMAKE_CXX_FLAGS MATCHES sanitize)
    set(sources ${CMAKE_CURRENT_SOURCE_DIR}/Runner.cs ${PROJECT_SOURCE_DIR}/core/embed/Dramaturg.cs)
    add_custom_command(OUTPUT runner.exe COMMAND ${mcs} -langversion:7 -warn:4 -warnaserror -out:runner.exe ${sources} DEPENDS ${sources})
    add_custom_target(conformance_csharp ALL DEPENDS runner.exe)
    add_conformance_test(csharp ${mono} ${CMAKE_CURRENT_BINARY_DIR}/runner.exe)
endif()
