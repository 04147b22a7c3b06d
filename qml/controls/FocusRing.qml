import QtQuick
import Dramaturg.App

Rectangle {
    anchors.fill: parent
    border.color: Theme.accent
    border.width: 2
    color: "transparent"
    radius: 6
}
