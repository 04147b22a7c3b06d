import QtQuick
import QtQuick.Templates as T
import Dramaturg.App

T.ScrollBar {
    id: bar

    hoverEnabled: true
    implicitHeight: 9
    implicitWidth: 9
    minimumSize: 0.08
    padding: 2
    visible: size < 1

    contentItem: Rectangle {
        color: bar.hovered || bar.pressed ? Theme.edge : Theme.frame
        radius: 3
    }
}
