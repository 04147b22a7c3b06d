# Builds the examples, templates, icons and manual into dramaturg_app.
set(here ${CMAKE_CURRENT_LIST_DIR})

file(GLOB own CONFIGURE_DEPENDS ${here}/examples/*.json ${here}/templates/*.json ${here}/icons/*.svg)
qt_add_resources(dramaturg_app own PREFIX / BASE ${here} FILES ${own})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(dramaturg_app manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

find_path(BOOTSTRAP_ICONS_DIR asterisk.svg PATH_SUFFIXES share/bootstrap-icons/svg REQUIRED DOC "The SVG files of Bootstrap Icons")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${here}/icons/icons.txt)
file(STRINGS ${here}/icons/icons.txt icons REGEX "^[^#]")
list(TRANSFORM icons REPLACE ".+" "${BOOTSTRAP_ICONS_DIR}/\\0.svg")
qt_add_resources(dramaturg_app bootstrap PREFIX /icons BASE ${BOOTSTRAP_ICONS_DIR} FILES ${icons})
