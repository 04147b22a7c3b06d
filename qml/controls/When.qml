import QtQuick

// Makes its one child only while `holds`. In Qt 6.4 a Loader cannot make a bound component.
// Like any Repeater whose model changes, it goes in a Row or a Column, never straight in a layout.
Repeater {
    required property bool holds

    model: holds ? 1 : 0
}
