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

        RailButton {
            checked: rail.session.workspace === Session.Build
            glyph: "pencil-square"
            objectName: "build"
            text: qsTr("Build")
            tip: qsTr("Write the world (Ctrl+1)")

            onClicked: rail.session.workspace = Session.Build
        }
        RailButton {
            checked: rail.session.workspace === Session.Run
            enabled: rail.session.playback.ready
            glyph: "play-circle"
            objectName: "run"
            text: qsTr("Run")
            tip: qsTr("Step through its story, and see why (Ctrl+2)")

            onClicked: rail.session.workspace = Session.Run
        }
        RailButton {
            checked: rail.session.workspace === Session.Sift
            enabled: rail.session.playback.ready
            glyph: "funnel"
            objectName: "sift"
            text: qsTr("Sift")
            tip: qsTr("Find stories in what happened, and trace their causes (Ctrl+3)")

            onClicked: rail.session.workspace = Session.Sift
        }
        RailButton {
            checked: rail.session.workspace === Session.Rehearse
            enabled: rail.session.playback.ready
            glyph: "bar-chart"
            objectName: "rehearse"
            text: qsTr("Rehearse")
            tip: qsTr("Play it a thousand times, and see how it tends to go (Ctrl+4)")

            onClicked: rail.session.workspace = Session.Rehearse
        }
        RailButton {
            checked: rail.session.workspace === Session.Storyboard
            enabled: rail.session.playback.ready
            glyph: "film"
            objectName: "storyboard"
            text: qsTr("Storyboard")
            tip: qsTr("Place the key moments, and have the rest filled in (Ctrl+5)")

            onClicked: rail.session.workspace = Session.Storyboard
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
