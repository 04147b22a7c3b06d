# Installs the build in BUILD, and uses it from elsewhere as an author and a game would.
set(room "${BUILD}/tests/installed é")
file(REMOVE_RECURSE ${room})

function(expect status pattern)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY / RESULT_VARIABLE ended OUTPUT_VARIABLE printed ERROR_VARIABLE printed)
    if(NOT ended EQUAL status OR NOT printed MATCHES "${pattern}")
        message(FATAL_ERROR "${ARGN} ended with ${ended}, and printed:\n${printed}")
    endif()
endfunction()

expect(0 "Installing" ${CMAKE_COMMAND} --install ${BUILD} --prefix ${room}/usr)
set(harbour ${room}/usr/share/dramaturg/examples/harbour.world.json)
expect(0 "^Dramaturg [0-9]" ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=${room} QT_LOGGING_RULES=*=false ${room}/usr/bin/dramaturg --version)
expect(0 "0 errors" ${room}/usr/bin/dramaturg-cli check ${harbour})

expect(0 "Generating done" ${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR}/embedding -B ${room}/game -G ${GENERATOR}
    -DCMAKE_PREFIX_PATH=${room}/usr -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_CXX_FLAGS=${FLAGS})
expect(0 "game" ${CMAKE_COMMAND} --build ${room}/game)
expect(0 "\nYou [a-z]+.*: [0-9]+\n$" ${room}/game/game ${harbour})
expect(1 "not a Dramaturg file" ${room}/game/game ${room}/usr/share/dramaturg/schema/world.schema.json)

# The man page names every command.
execute_process(COMMAND ${room}/usr/bin/dramaturg-cli --help OUTPUT_VARIABLE help)
string(REGEX MATCHALL "\n  [a-z][a-z-]+  " commands "${help}")
file(READ ${CMAKE_CURRENT_LIST_DIR}/../packaging/linux/dramaturg-cli.1 manual)
string(REPLACE "\\-" "-" manual "${manual}")
list(TRANSFORM commands STRIP)
foreach(command IN LISTS commands ITEMS check)
    if(NOT commands OR NOT manual MATCHES "\n.BI? \"?${command}[ \n]")
        message(FATAL_ERROR "The man page lacks “${command}”.")
    endif()
endforeach()
