import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

Rectangle {
    id: bar

    readonly property bool edits: session.isOpen && session.workspace.editsWorld
    readonly property bool inBuild: session.isOpen && session.workspace === session.build
    required property Session session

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
        PushButton {
            Layout.leftMargin: 16
            enabled: Navigation.canGoBack
            glyph: "arrow-left"
            iconOnly: true
            objectName: "goBack"
            text: qsTr("Back to the last page (Alt+Left)")
            visible: bar.inBuild

            onClicked: Navigation.back()
        }
        PushButton {
            enabled: Navigation.canGoForward
            glyph: "arrow-right"
            iconOnly: true
            objectName: "goForward"
            text: qsTr("Forward (Alt+Right)")
            visible: bar.inBuild

            onClicked: Navigation.forward()
        }
        Column {
            Layout.fillWidth: true
            Layout.leftMargin: bar.inBuild ? 4 : 27
            Layout.minimumWidth: 60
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
                objectName: "fileLabel"
                text: Document.unsaved ? qsTr("Edited · %1").arg(bar.session.fileLabel) : bar.session.fileLabel
                visible: bar.session.isOpen
                width: parent.width
            }
        }
        Transport {
            Layout.fillWidth: false
            enabled: playback.ready && !playback.isLog
            isCompact: bar.inBuild
            isStale: bar.inBuild && bar.session.isRunStale
            playback: bar.session.playback
            visible: bar.session.isOpen

            onUsed: {
                if (!bar.session.workspace.showsRun)
                    bar.session.workspace = bar.session.run;
            }
        }
        Item {
            Layout.fillWidth: true
            Layout.preferredWidth: Math.max(0, (bar.width - 1300) / 2)
        }
        PushButton {
            glyph: "exclamation-triangle-fill"
            ink: Theme.warning
            objectName: "showProblems"
            text: bar.session.build.problems.rows.count
            tip: qsTr("Show warnings and the scripts that failed")
            visible: bar.session.isOpen && bar.session.build.problems.rows.count > 0 && !bar.inBuild
            Accessible.name: qsTr("Problems")

            onClicked: bar.session.workspace = bar.session.build
        }
        PushButton {
            enabled: Document.undoText !== ""
            glyph: "arrow-90deg-left"
            iconOnly: true
            objectName: "undo"
            text: qsTr("Undo: %1 (Ctrl+Z)").arg(Document.undoText)
            visible: bar.edits

            onClicked: Editor.undo()
        }
        PushButton {
            enabled: Document.redoText !== ""
            glyph: "arrow-90deg-right"
            iconOnly: true
            objectName: "redo"
            text: qsTr("Redo: %1 (Ctrl+Shift+Z)").arg(Document.redoText)
            visible: bar.edits

            onClicked: Editor.redo()
        }
        PushButton {
            glyph: "search"
            iconOnly: !bar.inBuild
            ink: Theme.textSecondary
            objectName: "anything"
            outlined: bar.inBuild
            text: qsTr("Go to anything")
            tip: qsTr("Go to any definition or command (Ctrl+K)")
            visible: bar.session.isOpen

            onClicked: bar.session.offerAnything()
        }
        PushButton {
            id: file

            glyph: "list"
            iconOnly: true
            objectName: "fileMenu"
            text: qsTr("New, open, save, export…")
            visible: bar.session.isOpen

            onClicked: bar.session.offerFileCommands(file)
        }
        PushButton {
            glyph: "globe2"
            iconOnly: true
            objectName: "publish"
            text: qsTr("Publish as a web page…")
            visible: bar.inBuild

            onClicked: bar.session.publish()
        }
        PushButton {
            glyph: "save"
            objectName: "save"
            outlined: true
            text: qsTr("Save")
            tip: qsTr("Save the world (Ctrl+S)")
            visible: bar.inBuild

            onClicked: bar.session.save()
        }
        PushButton {
            enabled: bar.session.playback.ready && !bar.session.playback.isLog
            glyph: "box-arrow-up"
            objectName: "export"
            outlined: true
            text: qsTr("Export")
            tip: qsTr("Export Scenario: the world, the seed and the story as far as it has been played (Ctrl+E)")
            visible: bar.session.isOpen && !bar.inBuild

            onClicked: bar.session.chooseFileToExport()
        }
    }
    Rule {
        anchors.bottom: parent.bottom
        width: parent.width
    }
}
