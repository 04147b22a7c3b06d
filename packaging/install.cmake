# What `cmake --install` puts where, and the packages that CPack makes of it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(id org.dramaturg.Dramaturg)
set(data ${CMAKE_INSTALL_DATADIR})
set(doc ${data}/doc/dramaturg)

install(TARGETS dramaturg dramaturg-cli)
install(DIRECTORY resources/examples resources/schema DESTINATION ${data}/dramaturg)
install(FILES resources/icons/dramaturg.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES ${here}/linux/${id}.desktop DESTINATION ${data}/applications)
install(FILES ${here}/linux/${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${here}/linux/${id}.xml DESTINATION ${data}/mime/packages)
install(FILES ${here}/linux/dramaturg.1 ${here}/linux/dramaturg-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md DESTINATION ${doc})
install(DIRECTORY docs DESTINATION ${doc})

# The terms of what is compiled in, as Debian records them. docs/notices.md lists the same.
foreach(package nlohmann-json3-dev libexpected-dev libcli11-dev libfmt-dev libabsl-dev bootstrap-icons)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${doc}/third-party RENAME ${package}.txt OPTIONAL)
endforeach()

set(config ${CMAKE_INSTALL_LIBDIR}/cmake/Dramaturg)
install(TARGETS dramaturg_embed EXPORT Dramaturg
    PUBLIC_HEADER DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/dramaturg INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/dramaturg)
install(EXPORT Dramaturg NAMESPACE Dramaturg:: FILE DramaturgConfig.cmake DESTINATION ${config})
write_basic_package_version_file(DramaturgConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/DramaturgConfigVersion.cmake DESTINATION ${config})

# No program links to the QML modules, plugins and fonts, so the package has to name them.
file(STRINGS ${here}/packages.txt lines REGEX "^build ")
string(REGEX MATCHALL "(qml6-module-|fonts-|qt6-qpa-|libqt6svg)[a-z0-9-]+" loaded "${lines}")
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SECTION editors)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_NAME dramaturg)
set(CPACK_PACKAGE_CONTACT "The Dramaturg project")
set(CPACK_PACKAGE_DESCRIPTION "Plays a world of actors, stages and verbs a decision at a time, and says why
each thing happened. It comes with a command line, and a library for games.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_SOURCE_DIR}/build/packages)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME dramaturg-${PROJECT_VERSION})
set(CPACK_SOURCE_IGNORE_FILES "^${PROJECT_SOURCE_DIR}/(build|[.]git|[.]cache)/" CMakeUserPresets.json)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
