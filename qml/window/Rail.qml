pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// Switches workspaces, and leads to help and settings.
Rectangle {
    id: rail

    required property Session session

    signal helpRequested
    signal settingsRequested

    color: Theme.panel
    implicitWidth: 64

    Column {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: 4
        visible: rail.session.isOpen
        y: 6

        Repeater {
            model: rail.session.workspaces

            RailButton {
                required property Workspace modelData

                checked: rail.session.workspace === modelData
                enabled: !modelData.needsRun || rail.session.playback.ready
                glyph: modelData.glyph
                objectName: modelData.name
                text: modelData.title
                tip: qsTr("%1 (%2)").arg(modelData.purpose).arg(rail.session.shortcutOf(modelData))

                onClicked: rail.session.workspace = modelData
            }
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
            text: qsTr("The manual (F1)")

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
