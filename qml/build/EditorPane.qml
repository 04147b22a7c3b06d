import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// The editor of the page on show, under its breadcrumb.
Rectangle {
    id: pane

    readonly property string page: Navigation.page
    required property Playback playback

    function load(): void {
        loader.setSource(`editors/${heading.editorOf(page)}.qml`, {
                "playback": playback,
                "pointer": heading.editedAt(page)
            });
    }

    color: Theme.panel
    Accessible.name: qsTr("Editor")
    Accessible.role: Accessible.Pane

    Component.onCompleted: load()
    onPageChanged: load()

    Heading {
        id: heading

        pointer: pane.page
    }
    RowLayout {
        height: 40
        spacing: 4
        width: parent.width - 28
        x: 16

        PushButton {
            enabled: heading.isDefinition
            ink: heading.isDefinition ? Theme.textMuted : Theme.text
            opacity: 1
            text: heading.plural

            onClicked: Navigation.go("/" + heading.list)
        }
        Icon {
            color: Theme.textMuted
            implicitWidth: 10
            name: heading.isDefinition ? "chevron-right" : ""
        }
        Words {
            Layout.fillWidth: true
            color: Theme.text
            font: Theme.title
            leftPadding: 4
            objectName: "crumb"
            text: heading.isDefinition ? heading.title : ""
        }
        Segments {
            current: Editor.showsText ? 1 : 0
            labels: [qsTr("Builder"), qsTr("Text")]
            visible: pane.page !== "/lines"

            onPicked: choice => Editor.showsText = choice === 1
        }
        ActionsButton {
            objectName: "actions"
            pointer: pane.page
            visible: heading.isDefinition
        }
    }
    Rule {
        width: parent.width
        y: 39
    }
    Loader {
        id: loader

        anchors.fill: parent
        anchors.topMargin: 40
        objectName: "editor"
    }
}
