import QtQuick
import Dramaturg
import Dramaturg.App

// Switches workspaces, and leads to help and settings.
Rectangle {
    id: rail

    property bool showsWorkspaces: true

    signal helpRequested
    signal settingsRequested

    color: Theme.panel
    implicitWidth: 64

    Column {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: 3
        visible: rail.showsWorkspaces
        y: 10
        Accessible.name: qsTr("Run workspace")
        Accessible.role: Accessible.PageTab

        Rectangle {
            color: Theme.accentSoft
            height: 28
            radius: 8
            width: 36

            Icon {
                anchors.centerIn: parent
                color: Theme.accent
                height: 16
                name: "play-circle"
                width: 16
            }
        }
        Words {
            anchors.horizontalCenter: parent.horizontalCenter
            color: Theme.text
            font: Theme.tiny
            text: qsTr("Run")
        }
    }
    Column {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 10
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: 6

        PushButton {
            glyph: "question-circle"
            iconOnly: true
            objectName: "help"
            text: qsTr("Help and shortcuts (F1)")

            onClicked: rail.helpRequested()
        }
        PushButton {
            glyph: "gear"
            iconOnly: true
            objectName: "settings"
            text: qsTr("Settings (Ctrl+,)")

            onClicked: rail.settingsRequested()
        }
    }
    Rule {
        anchors.right: parent.right
        height: parent.height
    }
}
