import QtQuick
import Dramaturg
import Dramaturg.App

Pressable {
    id: button

    required property string glyph

    height: 52
    opacity: enabled ? 1 : 0.4
    width: 56
    Accessible.checked: checked
    Accessible.role: Accessible.PageTab

    contentItem: Column {
        spacing: 3
        topPadding: 4

        Rectangle {
            anchors.horizontalCenter: parent.horizontalCenter
            color: button.checked ? Theme.accentSoft : "transparent"
            height: 28
            radius: 8
            width: 36

            Icon {
                anchors.centerIn: parent
                color: button.checked ? Theme.accent : Theme.textSecondary
                height: 16
                name: button.glyph
                width: 16
            }
        }
        Words {
            anchors.horizontalCenter: parent.horizontalCenter
            color: button.checked ? Theme.text : Theme.textSecondary
            font: Theme.tiny
            text: button.text
        }
    }
}
