import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

Rectangle {
    id: bar

    required property Session session

    signal problemsRequested

    color: Theme.panel
    implicitHeight: 48

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 15
        anchors.rightMargin: 12
        spacing: 4

        Pressable {
            enabled: bar.session.isOpen
            objectName: "home"
            padding: 4
            text: qsTr("Start screen")
            tip: enabled ? qsTr("Close this and go to the start screen (Ctrl+W)") : ""

            contentItem: Logo {
                size: 26
            }

            onClicked: bar.session.close()
        }
        Column {
            Layout.fillWidth: true
            Layout.leftMargin: 27
            Layout.preferredWidth: 200

            Words {
                color: Theme.text
                font: Theme.title
                objectName: "title"
                text: bar.session.isOpen ? bar.session.title : qsTr("Dramaturg")
                width: parent.width
            }
            Words {
                color: Theme.textMuted
                font: Theme.caption
                text: bar.session.fileLabel
                visible: bar.session.isOpen
                width: parent.width
            }
        }
        Transport {
            Layout.fillWidth: false
            playback: bar.session.playback
            visible: bar.session.isOpen
        }
        Item {
            Layout.fillWidth: true
            Layout.preferredWidth: Math.max(0, (bar.width - 1300) / 2)
        }
        PushButton {
            glyph: "exclamation-triangle-fill"
            ink: Theme.warning
            objectName: "showProblems"
            text: bar.session.problems.count
            tip: qsTr("Show warnings and the scripts that failed")
            visible: bar.session.problems.count > 0 && !bar.session.hasErrors
            Accessible.name: qsTr("Problems")

            onClicked: bar.problemsRequested()
        }
        PushButton {
            glyph: "arrow-repeat"
            iconOnly: true
            objectName: "reload"
            text: qsTr("Read the file again (F5)")
            visible: bar.session.isOpen

            onClicked: bar.session.reload()
        }
        PushButton {
            glyph: "folder2-open"
            iconOnly: true
            objectName: "open"
            text: qsTr("Open a world or scenario (Ctrl+O)")
            visible: bar.session.isOpen

            onClicked: bar.session.chooseFileToOpen()
        }
        PushButton {
            enabled: bar.session.playback.ready
            glyph: "box-arrow-up"
            objectName: "export"
            outlined: true
            text: qsTr("Export")
            tip: qsTr("Export Scenario: the world, the seed and the story as far as it has been played (Ctrl+E)")
            visible: bar.session.isOpen

            onClicked: bar.session.chooseFileToExport()
        }
    }
    Rule {
        anchors.bottom: parent.bottom
        width: parent.width
    }
}
