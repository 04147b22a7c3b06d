import QtQuick
import Dramaturg
import Dramaturg.App

Pressable {
    id: tick

    property bool ticked

    implicitHeight: 26
    implicitWidth: 26
    Accessible.checked: ticked
    Accessible.role: Accessible.CheckBox

    contentItem: Item {
        Rectangle {
            anchors.centerIn: parent
            border.color: tick.ticked ? Theme.accent : Theme.edge
            color: tick.ticked ? Theme.accent : Theme.panel
            height: 16
            radius: 4
            width: 16

            Icon {
                anchors.centerIn: parent
                color: Theme.textOnAccent
                name: "check2"
                visible: tick.ticked
            }
        }
    }
}
