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

expect(0 "Generating done" ${CMAKE_COMMAND} -S ${room}/usr/share/dramaturg/tavern -B ${room}/tavern -G ${GENERATOR}
    -DCMAKE_PREFIX_PATH=${room}/usr -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_CXX_FLAGS=${FLAGS})
expect(0 "tavern" ${CMAKE_COMMAND} --build ${room}/tavern)
set(tavern ${room}/tavern/tavern ${room}/usr/share/dramaturg/tavern/tavern.world.json ${room}/evening.save)
file(WRITE ${room}/early "0 0 0 q")
file(WRITE ${room}/late "1 1 1 1 1 1 1 1 1 1 1 1")
expect(0 "^The lamps are lit.*Minute 16,.*Saved" ${tavern} INPUT_FILE ${room}/early)
expect(0 "^\nMinute 16,.*You have made peace.*It is closing time" ${tavern} INPUT_FILE ${room}/late)

# The library shows only its C interface, and needs only the system's libraries.
file(GLOB_RECURSE library ${room}/usr/libdramaturg.so)
if(NOT FLAGS MATCHES sanitize)
    expect(0 "^([0-9a-f]+ T dramaturg_[a-z_]+\n)+$" nm --dynamic --defined-only ${library})
    execute_process(COMMAND objdump --private-headers ${library} OUTPUT_VARIABLE headers)
    string(REGEX MATCHALL "NEEDED +[^\n]+" needed "${headers}")
    list(FILTER needed EXCLUDE REGEX " (libc|libm|libgcc_s|libstdc..|ld-linux[^.]*)[.]so")
    if(needed OR NOT headers MATCHES NEEDED)
        message(FATAL_ERROR "The library needs more than the system’s: ${needed}")
    endif()
endif()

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
