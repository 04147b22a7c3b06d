# Gives each case to the command in RUNNER, and compares what that prints with the case itself.
file(GLOB cases ${CMAKE_CURRENT_LIST_DIR}/*.case)
if(NOT cases)
    message(FATAL_ERROR "There are no cases.")
endif()
foreach(case ${cases})
    execute_process(COMMAND ${RUNNER} INPUT_FILE ${case} WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/../..
        OUTPUT_VARIABLE printed RESULT_VARIABLE ended ENCODING UTF-8)
    string(REPLACE "\r" "" printed "${printed}")
    file(READ ${case} expected)
    if(NOT ended EQUAL 0 OR NOT printed STREQUAL expected)
        message(FATAL_ERROR "${RUNNER} ended with ${ended} on ${case}, and printed:\n${printed}")
    endif()
endforeach()
