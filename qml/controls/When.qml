import QtQuick

// Makes its one child only while `holds`. In Qt 6.4 a Loader cannot make a bound component.
Repeater {
    required property bool holds

    model: holds ? 1 : 0
}
