file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)

add_library(dramaturg_qml STATIC)
set_target_properties(dramaturg_qml PROPERTIES AUTOMOC ON)
# A file in a sub-folder sees the whole module.
if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()
# Compiling the QML ahead of time would add minutes to a build, to save a fraction of a second at the start.
qt_add_qml_module(dramaturg_qml URI Dramaturg VERSION 1.0 RESOURCE_PREFIX /qt/qml NO_CACHEGEN QML_FILES ${files})
target_link_libraries(dramaturg_qml PRIVATE Qt6::Quick)
add_dependencies(dramaturg_qml dramaturg_app)
