import QtQuick
import Dramaturg.App

// A dividing line: give it a width or a height.
Rectangle {
    color: Theme.line
    implicitHeight: 1
    implicitWidth: 1
}
